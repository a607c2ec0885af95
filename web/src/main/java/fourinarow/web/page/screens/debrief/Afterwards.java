package fourinarow.web.page.screens.debrief;

import fourinarow.play.progress.Debrief;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentGames;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.navigation.Visit;
import fourinarow.web.page.screens.online.LobbyScreen;
import fourinarow.web.page.screens.puzzle.PuzzleScreen;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.NamedSeries;
import java.util.List;
import java.util.Optional;

/**
 * The games of the tournament that was last looked back on, and its debrief. They outlive their screens, so that Back
 * from a review or a lesson finds the work done.
 */
public final class Afterwards {
    /** Shows the games, in place of the debrief. */
    public static final String LIST = "list";

    private record Loaded(String id, TournamentGames played, Debrief debrief, Solutions solved) {}

    private final Page page;
    private Optional<Loaded> latest = Optional.empty();

    public Afterwards(Page page) {
        this.page = page;
    }

    public Screen screen() {
        Address address = page.address();
        String id = Token.leading(address.value());
        return LobbyScreen.deadEnd(page, id)
                .map(Visit::screen)
                .or(() -> latest.filter(loaded -> loaded.id.equals(id)).map(loaded -> screen(loaded, address)))
                .orElseGet(() -> new FetchingScreen(page, id, played -> keep(id, played)));
    }

    private Screen screen(Loaded loaded, Address address) {
        Debrief debrief = loaded.debrief;
        if (address.parameter(LIST).isPresent()) {
            return new GamesScreen(page, loaded.id, loaded.played);
        } else if (address.parameter(NamedSeries.ID).isPresent()
                && debrief.isDone()
                && debrief.commonest().isPresent()) {
            return new PuzzleScreen(page, debrief.positions(), Route.DEBRIEF.address(loaded.id), loaded.solved);
        }
        return new DebriefScreen(page, loaded.id, loaded.played.title(), debrief, loaded.solved);
    }

    private void keep(String id, TournamentGames played) {
        Store scratch = new MemoryStorage().store();
        Solutions solved = new Solutions(scratch, new Recall(scratch, Browser.today(), Browser::now));
        List<Debrief.Played> nameless = played.games().stream()
                .map(game -> new Debrief.Played(game.game(), game.start(), game.outcome()))
                .toList();
        latest = Optional.of(new Loaded(id, played, new Debrief(nameless, Bundled.course()), solved));
    }
}
