package fourinarow.web.page;

import fourinarow.play.history.Results;
import fourinarow.play.ladder.Career;
import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Notices;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.DoubleTap;
import fourinarow.web.page.navigation.Menu;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Router;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Installation;
import fourinarow.web.page.platform.LocalStorage;
import fourinarow.web.page.platform.Synthesiser;
import fourinarow.web.page.platform.Theme;
import fourinarow.web.page.platform.Updates;
import fourinarow.web.page.platform.WorkerHost;
import fourinarow.web.page.screens.analysis.AnalysisScreen;
import fourinarow.web.page.screens.help.HelpScreen;
import fourinarow.web.page.screens.history.ProgressScreen;
import fourinarow.web.page.screens.ladder.LadderScreen;
import fourinarow.web.page.screens.learn.LearnScreen;
import fourinarow.web.page.screens.learn.TrainerScreen;
import fourinarow.web.page.screens.match.Home;
import fourinarow.web.page.screens.online.RoomRoute;
import fourinarow.web.page.screens.online.RoomsScreen;
import fourinarow.web.page.screens.puzzle.PuzzlesScreen;
import fourinarow.web.page.screens.review.ReviewScreen;
import fourinarow.web.page.screens.settings.SettingsScreen;
import java.util.List;

/** Puts the page together, and says which screen each route has. */
public final class Main {
    private final Page page;
    private final Home home;

    private Main() {
        Store store = new Store(new LocalStorage(), Notices::trouble);
        Synthesiser sounds = new Synthesiser(() -> Settings.in(store).sound());
        Results results = new Results(store);
        page = new Page(store, results, new Career(results), WorkerHost.supervised(), sounds, new Router());
        home = new Home(page);
    }

    public static void main(String[] args) {
        Installation.keepOffer();
        Words.load(() -> new Main().start(), () -> View.byId("not-loaded").show(true));
    }

    private void start() {
        Theme.apply(page.store());
        Menu.install(page, home::newGame);
        DoubleTap.guard();
        page.router().start(this::screenAt);
        for (String change : List.of("visibilitychange", "pageshow", "focus")) {
            Browser.on(change, event -> catchUp());
        }
        // A backup that is restored in another tab brings thousands of these.
        Browser.onSettled("storage", this::catchUp);
        Browser.onNewDay(this::catchUp);
        Browser.afterPaint(this::warmUp);
    }

    /** What neither the first screen nor the first press should wait for. */
    private void warmUp() {
        page.engine().start();

        Updates.watch();
        LocalStorage.askToKeep();
    }

    private void catchUp() {
        page.store().expectChanges();
        Theme.apply(page.store());
        page.router().screen().refresh();
    }

    private Screen screenAt(Address address) {
        return switch (address.route()) {
            case GAME -> home.screen();
            case LEARN -> LearnScreen.open(page);
            case TRAINER -> new TrainerScreen(page);
            case PUZZLES -> PuzzlesScreen.open(page);
            case ANALYSIS -> new AnalysisScreen(page);
            case REVIEW -> ReviewScreen.open(page);
            case LADDER -> new LadderScreen(page, home);
            case HISTORY -> new ProgressScreen(page);
            case ROOM -> {
                home.leaveGame();
                yield RoomRoute.open(page);
            }
            case ROOMS -> new RoomsScreen(page);
            case HELP -> new HelpScreen(page);
            case SETTINGS -> new SettingsScreen(page);
        };
    }
}
