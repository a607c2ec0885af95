package fourinarow.web.page.screens.tournament;

import fourinarow.play.protocol.Pace;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.OwnTournaments;

/** The form for a new tournament, and the way back to earlier ones. */
final class NewTournamentScreen extends Screen {
    private final OwnTournaments own = new OwnTournaments(root());

    NewTournamentScreen(Page page) {
        super(page, "new-tournament");
        part("create").onPress(this::create);
    }

    @Override
    protected void draw() {
        own.show(page.entries().own());
    }

    private void create() {
        int minutes = Integer.parseInt(root().find("[name=minutes]:checked").get("value"));
        go(Route.TOURNAMENT.address(page.entries()
                .organise(minutes, root().chosen("pace", Pace.values()))
                .tournament()));
    }
}
