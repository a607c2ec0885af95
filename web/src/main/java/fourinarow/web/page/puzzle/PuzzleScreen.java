package fourinarow.web.page.puzzle;

import fourinarow.engine.game.Game;
import fourinarow.play.Slugs;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.Attempt.Stage;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleWords;
import fourinarow.play.puzzle.Series;
import fourinarow.play.puzzle.Solutions;
import fourinarow.web.page.board.PlayableBoard;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;
import fourinarow.web.page.frame.Sound;
import fourinarow.web.page.study.Asker;
import fourinarow.web.page.study.Autoplay;
import java.util.Optional;

/** One puzzle after another of a series. Moving on adds no step to the browser's history, so Back leaves the series. */
final class PuzzleScreen {
    private static final String ID = "id";
    private static final int DISC_MILLIS = 700;
    private static final int SOUND_MILLIS = 350;

    private final Page page;
    private final Series series;
    private final int today;
    private final Solutions solutions;
    private final Screen screen;
    private final PlayableBoard board;
    private final Autoplay<Attempt> autoplay;

    private Attempt attempt;

    // What the player has been told so far.
    private Stage stage = Stage.CHOOSING;
    private Game drawn = Game.NEW;
    private String said = "";

    private PuzzleScreen(Page page, Series series, int today) {
        this.page = page;
        this.series = series;
        this.today = today;
        solutions = new Solutions(page.store());
        attempt = Attempt.at(series.start(Route.parameter(ID), solutions));
        screen = Screen.open(page, "puzzle");
        board = new PlayableBoard(page, screen, column -> become(attempt.drop(column)));
        autoplay = new Autoplay<>(screen, this::become);
    }

    static void open(Page page, Series series, int today) {
        new PuzzleScreen(page, series, today).start();
    }

    private void start() {
        if (!series.isDaily() && puzzle().grade() > 0) {
            screen.tag(PuzzleWords.series(puzzle().theme()));
        }
        screen.part("hint").onPress(() -> become(attempt.ask()));
        screen.part("why").onPress(() -> become(attempt.ask()));
        screen.part("retry").onPress(() -> {
            become(attempt.retry());
            board.focus();
        });
        screen.part("analyse").onPress(() -> Route.go(Route.ANALYSIS.link(puzzle().game())));
        screen.part("next").onPress(() -> nextUnsolved().ifPresentOrElse(this::begin, this::leave));
        boolean several = series.puzzles().size() > 1;
        screen.part("previous").show(several).onPress(() -> show(series.step(puzzle(), -1)));
        screen.part("skip").show(several).onPress(() -> show(series.step(puzzle(), 1)));
        screen.onRefresh(this::draw);
        begin(puzzle());
    }

    private Puzzle puzzle() {
        return attempt.puzzle();
    }

    private Optional<Puzzle> nextUnsolved() {
        return series.nextUnsolved(puzzle(), solutions);
    }

    private void leave() {
        Route.go(Route.PUZZLES.link());
    }

    private void begin(Puzzle puzzle) {
        show(puzzle);
        board.focus();
    }

    private void show(Puzzle puzzle) {
        if (!series.isDaily()) {
            Route.note(ID, puzzle.id());
        }
        drawn = puzzle.game();
        said = "";
        become(Attempt.at(puzzle));
    }

    private void become(Attempt next) {
        attempt = next;
        draw();
    }

    private void draw() {
        Stage now = attempt.stage();
        solutions.note(attempt);
        if (now == Stage.SOLVED && series.isDaily()) {
            solutions.noteDaily(today);
        }
        board.show(attempt.scene(), now == Stage.CHOOSING);
        drawCard(now);
        announce();
        if (now != stage) {
            stage = now;
            arriveAt(now);
        }
        screen.root().flag("data-working", new Asker(page, attempt.answers(), this::draw).ask(attempt.wanted()));
        autoplay.schedule(attempt.next(), DISC_MILLIS);
    }

    private void drawCard(Stage now) {
        boolean solved = now == Stage.SOLVED;
        screen.root().set("data-stage", Slugs.of(now));
        screen.part("token").set("data-side", Slugs.of(puzzle().side()));
        screen.part("caption").text(PuzzleWords.caption(series, puzzle()));
        screen.part("done").show(series.isDaily() ? solutions.solvedDaily(today) : solutions.isSolved(puzzle()));
        screen.part("headline").text(PuzzleWords.headline(attempt));
        screen.part("text").text(PuzzleWords.advice(attempt));
        screen.part("hint").show(!solved && !attempt.canRetry()).enable(now == Stage.CHOOSING);
        screen.part("why").show(now == Stage.WRONG);
        screen.part("retry").show(attempt.canRetry());
        screen.part("analyse").show(solved);
        screen.part("next")
                .show(solved)
                .text(PuzzleWords.next(solved && nextUnsolved().isPresent()));
    }

    private void announce() {
        Game game = attempt.scene().game();
        String words = PuzzleWords.headline(attempt) + ". " + PuzzleWords.advice(attempt);
        String news = (PuzzleWords.dropped(drawn, game) + " " + (words.equals(said) ? "" : words)).trim();
        if (!news.isEmpty()) {
            page.announce(news);
        }
        drawn = game;
        said = words;
    }

    private void arriveAt(Stage now) {
        if (now == Stage.SOLVED || now == Stage.WRONG) {
            page.play(now == Stage.SOLVED ? Sound.WIN : Sound.REFUSAL, SOUND_MILLIS);
        }
        if (now == Stage.SOLVED || attempt.canRetry()) {
            // Not a button, which the key that dropped the disc might press too.
            screen.focus(screen.part("headline"));
        }
    }
}
