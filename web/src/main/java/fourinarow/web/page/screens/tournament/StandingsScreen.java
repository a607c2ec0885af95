package fourinarow.web.page.screens.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.online.Nickname;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.tournament.FollowedTournament;
import fourinarow.play.tournament.TournamentClient;
import fourinarow.play.tournament.TournamentWords;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.platform.Socket;
import fourinarow.web.page.screens.online.InvitationLink;
import fourinarow.web.page.widgets.Confetti;
import java.util.List;

/** A tournament between games, from its invitation to its podium, for its organiser, players and visitors alike. */
final class StandingsScreen extends Screen {
    private static final int STEPS = 3;
    private static final int CONFETTI = 80;

    private final TournamentClient client;
    private final Address invited;
    private final boolean projector;
    private final TimeLeft timeLeft;
    private final InvitationLink link;
    private final OrganiserControls controls;
    private final StandingsTable table;
    private final LiveGames games;
    private boolean joining;

    StandingsScreen(Page page, TournamentClient client, Address address) {
        super(page, "tournament");
        this.client = client;
        invited = Route.TOURNAMENT.address(client.saved().tournament());
        projector = address.parameter(TournamentVisit.PROJECTOR).isPresent();
        timeLeft = new TimeLeft(this, client);
        link = new InvitationLink(part("sending"), part("qr"), say("tournament.share-text"));
        controls = new OrganiserControls(this, client);
        table = new StandingsTable(part("rows"), controls::edit);
        games = new LiveGames(part("games"), address);
        root().flag("data-projector", projector);
        part("name").set("value", Nickname.in(page.store()));
        part("entry").on("submit", event -> {
            event.preventDefault();
            joining = true;
            client.join(part("name").value().trim());
        });
        part("resume").set("href", invited.link());
        part("new-game").set("href", Route.GAME.address().link());
        part("sit-out").onPress(client::toggleSittingOut);
        part("projector")
                .set(
                        "href",
                        Browser.address(
                                invited.with(TournamentVisit.PROJECTOR, "").link()));
        for (View file : root().all("[download]")) {
            file.set(
                    "href",
                    OnlineServer.path() + "/tournaments/" + client.saved().tournament() + "/" + file.get("download"));
        }
    }

    @Override
    protected void proceed() {
        controls.proceed();
        if (joining && client.state().you().isPresent()) {
            joining = false;
            focus(part("prospect"));
        }
    }

    @Override
    protected void draw() {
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
        Message prospect = client.game().isPresent()
                ? say("tournament.in-game")
                : projector ? Message.NONE : TournamentWords.prospect(state);
        root().set("data-stage", state.stage()).flag("data-organiser", tournament.organiser());
        part("headline").text(headline);
        part("terms").text(TournamentWords.terms(tournament.minutes(), tournament.pace()));
        part("players").text(say("tournament.players").with("players", tournament.players()));
        drawOwnCard(state, prospect);
        controls.draw();
        part("invitation").show(tournament.open() && state.isPairingAhead());
        link.show(tournament.address(), invited);
        part("address").show(projector).text(part("link").value());
        drawPodium(state);
        table.draw(state);
        games.draw(tournament.games());
        part("files").show(state.stage() == Stage.OVER || (tournament.organiser() && state.stage() != Stage.WAITING));
        narrate(trouble.or(headline.asSentence().then(prospect)));
    }

    private void drawOwnCard(FollowedTournament state, Message prospect) {
        boolean mayJoin = state.mayJoin() && !projector;
        boolean over = state.stage() == Stage.OVER && !projector;
        part("you").show(mayJoin || over || !prospect.isNone());
        part("onward").show(over);
        part("entry").show(mayJoin);
        part("resume").show(client.game().isPresent());
        part("entry-title")
                .text(say("tournament.entry")
                        .with("organiser", state.tournament().organiser()));
        part("join").flag("data-primary", !state.tournament().organiser());
        part("prospect").text(prospect).show(!prospect.isNone());
        part("sit-out")
                .show(state.maySitOut())
                .flag("data-primary", state.sitsOut())
                .text(TournamentWords.sitOut(state));
    }

    private void drawPodium(FollowedTournament state) {
        boolean won = !state.placed(1).isEmpty();
        part("podium")
                .show(won)
                .flag(
                        "data-alone",
                        state.placed(2).isEmpty() && state.placed(STEPS).isEmpty());
        Confetti.show(this, won ? CONFETTI : 0);
        for (int rank = 1; rank <= STEPS; rank++) {
            List<Standing> placed = state.placed(rank);
            View step = part("step-" + rank).show(!placed.isEmpty());
            View names = step.part("names").clear();
            for (Standing row : placed) {
                names.add(View.create("podium-name")).text(row.name());
                step.part("points").text(say("tournament.points").with("points", row.points()));
            }
        }
    }
}
