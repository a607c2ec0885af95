package fourinarow.web.page.screens.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.online.Nickname;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.tournament.FollowedTournament;
import fourinarow.play.tournament.TournamentClient;
import fourinarow.play.tournament.TournamentWords;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.screens.debrief.Afterwards;
import fourinarow.web.page.screens.online.Invitation;
import fourinarow.web.page.screens.online.InvitationLink;

/** A tournament between games, from its invitation to its podium, for its organiser, players and visitors alike. */
final class StandingsScreen extends TournamentScreen {
    private final InvitationLink link = new InvitationLink(part("sending"), say("tournament.share-text"));
    private final OrganiserControls controls = new OrganiserControls(this, client);
    private final StandingsTable table = new StandingsTable(part("standings"), controls::edit);
    private boolean joining;

    StandingsScreen(Page page, TournamentClient client, Address address) {
        super(page, "tournament", client, address);
        String id = client.saved().tournament();
        part("name").set("value", Nickname.in(page.store()));
        part("entry").on("submit", event -> {
            event.preventDefault();
            joining = true;
            client.join(part("name").value().trim());
        });
        part("resume").set("href", invited.link());
        part("new-game").set("href", Route.GAME.address().link());
        part("sit-out").onPress(client::toggleSittingOut);
        String projector =
                Browser.address(invited.with(TournamentVisit.PROJECTOR, "").link());
        root().all("[data-projects]").forEach(link -> link.set("href", projector));
        part("all-games")
                .set("href", Route.DEBRIEF.address(id).with(Afterwards.LIST, "").link());
        for (View file : root().all("[download]")) {
            file.set("href", OnlineServer.path() + OnlineServer.ofTournament(id, file.get("download")));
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
    Message draw(FollowedTournament state, Invitation invitation) {
        boolean organiser = state.tournament().organiser();
        boolean over = state.stage() == Stage.OVER;
        Message prospect = client.game().isPresent() ? say("tournament.in-game") : TournamentWords.prospect(state);
        root().flag("data-organiser", organiser);
        drawOwnCard(state, prospect);
        controls.draw();
        part("invitation").show(state.tournament().open());
        link.show(invitation);
        table.draw(state.rows(), state);
        part("afterwards").show(over && organiser);
        part("files").show(over || (organiser && state.stage() != Stage.WAITING));
        return prospect;
    }

    private void drawOwnCard(FollowedTournament state, Message prospect) {
        boolean organiser = state.tournament().organiser();
        boolean over = state.stage() == Stage.OVER;
        part("you").show(state.mayJoin() || over || !prospect.isNone());
        part("onward").show(over);
        part("new-game").flag("data-primary", !organiser);
        part("entry").show(state.mayJoin());
        part("resume").show(client.game().isPresent());
        part("entry-title").text(say("tournament.entry").with("organiser", organiser));
        part("join").flag("data-primary", !organiser);
        part("prospect").text(prospect).show(!prospect.isNone());
        part("sit-out")
                .show(state.maySitOut())
                .flag("data-primary", state.sitsOut())
                .text(TournamentWords.sitOut(state));
    }
}
