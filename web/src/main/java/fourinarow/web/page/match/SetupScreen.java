package fourinarow.web.page.match;

import fourinarow.engine.ask.Level;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.board.Scene;
import fourinarow.play.match.Match;
import fourinarow.play.match.Matches;
import fourinarow.play.match.Setup;
import fourinarow.play.save.Names;
import fourinarow.play.words.MatchWords;
import fourinarow.web.page.board.PlayableBoard;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;
import java.util.Optional;

/** The set-up panel, beside the saved game or the position that a practice game will start from. */
final class SetupScreen {
    private final Page page;
    private final Home home;
    private final Matches matches;
    private final Screen screen;
    private final View panel;
    private final PlayableBoard board;
    private final Optional<Game> from = practiceFrom();
    private Optional<Match> saved = Optional.empty();

    private SetupScreen(Page page, Home home, Matches matches) {
        this.page = page;
        this.home = home;
        this.matches = matches;
        screen = Screen.open(page, "setup");
        panel = screen.part("panel");
        board = new PlayableBoard(page, screen, column -> {});
    }

    static void open(Page page, Home home, Matches matches) {
        new SetupScreen(page, home, matches).start();
    }

    static Optional<Game> practiceFrom() {
        return Route.parameter("from")
                .flatMap(Game::parse)
                .filter(game -> !game.position().isOver());
    }

    private void start() {
        Setup last = Setup.in(page.store());
        panel.choose("mode", from.isPresent() ? Setup.Mode.COMPUTER : last.mode());
        panel.choose("level", last.level());
        panel.part(last.goFirst() || from.isPresent() ? "first" : "second").check(true);
        panel.part("modes").show(from.isEmpty());
        panel.part("practice").show(from.isPresent());
        Side first = from.orElse(Game.NEW).position().toMove();
        panel.part("first-disc").set("data-side", Names.of(first));
        panel.part("second-disc").set("data-side", Names.of(first.other()));

        panel.on("change", event -> {
            choices().save(page.store());
            draw();
        });
        panel.part("play").onPress(this::play);
        panel.part("continue").onPress(() -> matches.toContinue().ifPresentOrElse(home::play, this::draw));
        screen.onRefresh(this::draw);
        draw();
    }

    private Setup choices() {
        return new Setup(
                panel.chosen("mode", Setup.Mode.values()),
                panel.chosen("level", Level.values()),
                panel.part("first").isChecked());
    }

    private void play() {
        saved.ifPresent(matches::discard);
        home.play(Match.start(Home.newId(), Browser.random(), choices(), from));
    }

    private void draw() {
        saved = from.isPresent() ? Optional.empty() : matches.toContinue();
        Setup setup = choices();
        panel.set("data-mode", Names.of(setup.mode()));
        panel.part("about").text(MatchWords.about(setup.level()));
        panel.part("continue").show(saved.isPresent());
        panel.part("saved").text(saved.map(MatchWords::saved).orElse(""));
        panel.part("play").flag("data-primary", saved.isEmpty());
        board.show(Scene.of(saved.map(Match::game).orElse(from.orElse(Game.NEW))), false);
    }
}
