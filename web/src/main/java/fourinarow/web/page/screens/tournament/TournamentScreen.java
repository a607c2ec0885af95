package fourinarow.web.page.screens.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.tournament.FollowedTournament;
import fourinarow.play.tournament.TournamentClient;
import fourinarow.play.tournament.TournamentWords;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Socket;
import fourinarow.web.page.screens.online.Invitation;

/** What the standings and the projector both show: the heading, the ways in, the podium and the games. */
abstract class TournamentScreen extends Screen {
    final TournamentClient client;
    final Address invited;

    private final TimeLeft timeLeft;
    private final Podium podium = new Podium(this);
    private final LiveGames games;

    /** {@code address} is the screen's own. */
    TournamentScreen(Page page, String template, TournamentClient client, Address address) {
        super(page, template);
        this.client = client;
        invited = Route.TOURNAMENT.address(client.saved().tournament());
        part("head").add(View.create("tournament-head"));
        part("ways-in").add(View.create("ways-in"));
        part("qr").on("load", event -> part("qr").show(true));
        timeLeft = new TimeLeft(this, client);
        games = new LiveGames(part("games"), address);
        part("debrief")
                .set("href", Route.DEBRIEF.address(client.saved().tournament()).link());
    }

    /** Draws the rest, once the server has answered, and returns what a screen reader is to hear of it. */
    abstract Message draw(FollowedTournament state, Invitation invitation);

    @Override
    protected final void draw() {
        FollowedTournament state = client.state();
        Message trouble = TournamentWords.trouble(state, Socket.isDeviceOnline());
        part("trouble").text(trouble).show(!trouble.isNone());
        timeLeft.draw();
        if (state.feed().seen().isEmpty()) {
            narrate(trouble);
            return;
        }
        TournamentState tournament = state.tournament();
        Message headline = TournamentWords.headline(state);
        root().set("data-stage", state.stage());
        part("title").text(tournament.terms().title());
        part("headline").text(headline);
        part("terms").text(TournamentWords.terms(tournament.terms()));
        part("players").text(say("tournament.players").with("players", tournament.players()));

        Invitation invitation = Invitation.to(invited, tournament.address());
        part("unreachable").show(tournament.open() && !invitation.reachesOthers());
        part("ways-in").show(invitation.reachesOthers());
        invitation.qr().ifPresent(picture -> part("qr").set("src", picture));
        part("by-code").show(tournament.code().isPresent());
        part("address").text(invitation.typedSite());
        tournament.code().ifPresent(code -> part("code").text(code.spaced()));

        podium.draw(state);
        games.draw(tournament.games());
        narrate(trouble.or(headline.asSentence().then(draw(state, invitation))));
    }
}
