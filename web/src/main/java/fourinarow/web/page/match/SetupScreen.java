package fourinarow.web.page.match;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Level;
import fourinarow.play.Slugs;
import fourinarow.play.board.Scene;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchWords;
import fourinarow.play.match.Matches;
import fourinarow.play.match.Setup;
import fourinarow.play.online.OnlineWords;
import fourinarow.play.online.Pass;
import fourinarow.play.online.Passes;
import fourinarow.web.page.board.PlayableBoard;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.OnlineServer;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;
import java.util.Optional;

/** The set-up panel, beside the saved game or the position that a practice game will start from. */
final class SetupScreen {
    private final Page page;
    private final Home home;
    private final Matches matches;
    private final Passes passes;
    private final Screen screen;
    private final View panel;
    private final PlayableBoard board;
    private final Optional<Game> from = practiceFrom();
    private Optional<Match> saved = Optional.empty();
    private boolean modeChosen;

    private SetupScreen(Page page, Screen screen, Home home, Matches matches) {
        this.page = page;
        this.home = home;
        this.matches = matches;
        passes = new Passes(page.store(), Browser::now, Browser::random);
        this.screen = screen;
        panel = screen.part("panel");
        board = new PlayableBoard(page, screen, column -> {});
    }

    static void open(Page page, Home home, Matches matches) {
        Screen.open(page, "setup", screen -> new SetupScreen(page, screen, home, matches).start());
    }

    static Optional<Game> practiceFrom() {
        return Route.parameter("from")
                .flatMap(Game::parse)
                .filter(game -> !game.position().isOver());
    }

    private void start() {
        Setup last = Setup.in(page.store());
        boolean modeOffered = from.isEmpty() && (last.mode() != Setup.Mode.ONLINE || OnlineServer.exists());
        panel.choose("mode", modeOffered ? last.mode() : Setup.Mode.COMPUTER);
        panel.part("online").show(OnlineServer.exists());
        panel.choose("level", last.level());
        panel.part(last.goFirst() || from.isPresent() ? "first" : "second").check(true);
        panel.part("modes").show(from.isEmpty());
        panel.part("practice").show(from.isPresent());
        Side first = from.orElse(Game.NEW).position().toMove();
        panel.part("first-disc").set("data-side", Slugs.of(first));
        panel.part("second-disc").set("data-side", Slugs.of(first.other()));

        panel.part("modes").on("click", event -> chooseMode());
        panel.on("change", event -> {
            choices().save(page.store());
            draw();
        });
        panel.part("play").onPress(this::play);
        panel.part("continue").onPress(this::resume);
        screen.onRefresh(this::draw);
        screen.soon(this::draw);
    }

    private Setup choices() {
        return new Setup(
                panel.chosen("mode", Setup.Mode.values()),
                panel.chosen("level", Level.values()),
                panel.part("first").isChecked());
    }

    private void chooseMode() {
        modeChosen = true;
        draw();
    }

    /** The online game, if that is what Continue opens: the game played last, until the player picks a mode. */
    private Optional<Pass> onlineToContinue() {
        Optional<Pass> online = OnlineServer.exists() && from.isEmpty() ? passes.toContinue() : Optional.empty();
        Optional<Long> playedHere = saved.flatMap(match -> page.store().read(Matches.FORMAT, match.id()))
                .map(Matches.Saved::at);
        return online.filter(pass -> playedHere.isEmpty()
                || (modeChosen ? choices().mode() == Setup.Mode.ONLINE : pass.at() > playedHere.get()));
    }

    private void resume() {
        onlineToContinue()
                .ifPresentOrElse(
                        SetupScreen::enter, () -> matches.toContinue().ifPresentOrElse(home::play, this::draw));
    }

    private static void enter(Pass pass) {
        Route.go(Route.ROOM.link(pass.room()));
    }

    private void play() {
        if (choices().mode() == Setup.Mode.ONLINE) {
            enter(passes.host(choices().goFirst() ? Side.RED : Side.YELLOW));
            return;
        }
        saved.ifPresent(matches::discard);
        home.play(Match.start(Home.newId(), Browser.random(), choices(), from));
    }

    private void draw() {
        saved = from.isPresent() ? Optional.empty() : matches.toContinue();
        Setup setup = choices();
        panel.set("data-mode", Slugs.of(setup.mode()));
        panel.part("about").text(MatchWords.about(setup.level()));
        panel.part("rooms").show(!passes.seats().isEmpty());

        Optional<Pass> online = onlineToContinue();
        String label = online.map(OnlineWords::saved)
                .orElse(saved.map(MatchWords::saved).orElse(""));
        panel.part("continue").show(!label.isEmpty());
        panel.part("saved").text(label);
        panel.part("play").flag("data-primary", label.isEmpty());
        Game game = online.map(Pass::game).orElse(saved.map(Match::game).orElse(from.orElse(Game.NEW)));
        board.show(Scene.of(game), false);
    }
}
