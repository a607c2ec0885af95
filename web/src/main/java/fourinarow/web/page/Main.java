package fourinarow.web.page;

import fourinarow.play.history.Results;
import fourinarow.play.ladder.Career;
import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Languages;
import fourinarow.web.page.dom.Notices;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.DoubleTap;
import fourinarow.web.page.navigation.Menu;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Router;
import fourinarow.web.page.navigation.Visit;
import fourinarow.web.page.platform.Installation;
import fourinarow.web.page.platform.LocalStorage;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.platform.Synthesiser;
import fourinarow.web.page.platform.Theme;
import fourinarow.web.page.platform.Updates;
import fourinarow.web.page.platform.WorkerHost;
import fourinarow.web.page.screens.analysis.AnalysisScreen;
import fourinarow.web.page.screens.analysis.PlacingScreen;
import fourinarow.web.page.screens.analysis.StudiesScreen;
import fourinarow.web.page.screens.debrief.Afterwards;
import fourinarow.web.page.screens.help.HelpScreen;
import fourinarow.web.page.screens.history.ProgressScreen;
import fourinarow.web.page.screens.ladder.LadderScreen;
import fourinarow.web.page.screens.learn.LearnScreen;
import fourinarow.web.page.screens.learn.TrainerMapScreen;
import fourinarow.web.page.screens.loading.LoadingScreen;
import fourinarow.web.page.screens.match.Home;
import fourinarow.web.page.screens.online.LobbyScreen;
import fourinarow.web.page.screens.online.RoomVisit;
import fourinarow.web.page.screens.online.RoomWatch;
import fourinarow.web.page.screens.online.RoomsScreen;
import fourinarow.web.page.screens.online.WayBack;
import fourinarow.web.page.screens.puzzle.PuzzlesScreen;
import fourinarow.web.page.screens.review.ReviewScreen;
import fourinarow.web.page.screens.settings.SettingsScreen;
import fourinarow.web.page.screens.tournament.CodeScreen;
import fourinarow.web.page.screens.tournament.TournamentVisit;
import fourinarow.web.page.widgets.Bundled;
import java.util.List;

/** Puts the page together, and says what each route opens. */
public final class Main {

    /** The first frame is still being rastered when the next begins. */
    private static final int FIRST_FRAME_MILLIS = 200;

    private final Page page;
    private final Home home;
    private final RoomWatch rooms;
    private final Afterwards afterwards;

    private Main() {
        Store store = new Store(new LocalStorage(), Notices::trouble);
        Synthesiser sounds = new Synthesiser(() -> Settings.in(store).sound());
        Results results = new Results(store);
        page = new Page(store, results, new Career(results), WorkerHost.supervised(), sounds, new Router());
        home = new Home(page);
        rooms = new RoomWatch(page);
        afterwards = new Afterwards(page);
    }

    public static void main(String[] args) {
        Installation.keepOffer();
        Languages.start(
                () -> new Main().start(),
                sorry -> View.byId("not-loaded").text(sorry).show(true));
    }

    private void start() {
        Theme.follow(page.store());
        Menu.install(page);
        DoubleTap.guard();
        page.router().start(this::visit);
        for (String change : List.of("visibilitychange", "pageshow", "focus")) {
            Browser.on(change, event -> catchUp());
        }
        Browser.on("visibilitychange", event -> rooms.ask());
        Browser.on("storage", event -> page.store().expectChanges());
        // A backup that is restored in another tab brings thousands of these.
        Browser.onSettled("storage", this::catchUp);
        Browser.onNewDay(this::catchUp);
        // A link needs all of it at once.
        Browser.afterPaint(
                () -> Browser.after(page.address().route() == Route.GAME ? FIRST_FRAME_MILLIS : 0, this::warmUp));
    }

    /** What neither the first screen nor the first press should wait for. */
    private void warmUp() {
        Bundled.load(() -> page.router().screen().refresh(), () -> {});
        Languages.complete(() -> page.router().screen().update(), () -> {});
        page.engine().start();
        Updates.watch();
        LocalStorage.askToKeep();
        page.results().scoreboards();
    }

    private void catchUp() {
        page.store().expectChanges();
        Theme.apply(page.store());
        page.router().refresh();
        String language = Settings.in(page.store()).language();
        if (!Languages.isShowing(language)) {
            Languages.follow(language, this::reword, () -> {});
        }
    }

    /** A screen is made again from another language's templates. */
    private void reword() {
        Menu.install(page);
        page.router().reopen();
    }

    private Visit visit(Address address) {
        if (LoadingScreen.standsIn(address.route())) {
            return () -> new LoadingScreen(page);
        }
        rooms.ask();
        return switch (address.route()) {
            case GAME -> home::screen;
            case LEARN -> () -> LearnScreen.open(page);
            case TRAINER -> () -> TrainerMapScreen.open(page);
            case PUZZLES -> () -> PuzzlesScreen.open(page);
            case ANALYSIS, OTHER_ANALYSIS, STUDY -> () -> AnalysisScreen.open(page);
            case STUDIES -> () -> new StudiesScreen(page);
            case PLACING -> () -> new PlacingScreen(page);
            case REVIEW -> () -> WayBack.from(ReviewScreen.open(page));
            case LADDER -> () -> new LadderScreen(page, home);
            case HISTORY -> () -> new ProgressScreen(page);
            case ROOM -> RoomVisit.open(page);
            case ROOMS -> () -> new RoomsScreen(page);
            case TOURNAMENT -> TournamentVisit.open(page);
            case JOIN -> () -> OnlineServer.exists() ? new CodeScreen(page) : new LobbyScreen(page, "room-unserved");
            case DEBRIEF -> afterwards::screen;
            case HELP -> () -> new HelpScreen(page);
            case SETTINGS -> () -> new SettingsScreen(page, this::reword);
        };
    }
}
