package fourinarow.web.page.screens.puzzle;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.board.Scene;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.DailyWords;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleRun;
import fourinarow.play.puzzle.PuzzleRuns;
import fourinarow.play.puzzle.PuzzleWords;
import fourinarow.play.puzzle.RunWords;
import fourinarow.play.puzzle.Series;
import fourinarow.play.puzzle.Solutions;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.NamedSeries;
import fourinarow.web.page.widgets.board.BoardView;
import java.util.List;
import java.util.Optional;

/** The daily puzzle, the next at the player's level, and the run. */
public final class PuzzlesScreen extends Screen {
    private final PuzzleRuns runs = RunLinks.runs(page);
    private final BoardView dailyBoard = new BoardView(part("daily-board"));
    private final BoardView nextBoard = new BoardView(part("next-board"));

    private PuzzlesScreen(Page page) {
        super(page, "puzzles");
        part("timed").check(runs.latest().filter(PuzzleRun::timed).isPresent());
        part("timed").on("change", event -> update());
        part("run")
                .onPress(() -> go(runs.unfinished()
                        .map(RunLinks::of)
                        .orElseGet(() -> RunLinks.begin(runs, part("timed").isChecked()))));
    }

    /** The run or the series that the address names. Any other name opens the list of all. */
    public static Screen open(Page page) {
        String name = page.address().value();
        boolean fromHere = name.equals(Series.DAILY) || name.equals(Series.MY_LEVEL);
        Address onward = fromHere ? Route.PUZZLES.address() : Route.PUZZLES.address(SeriesScreen.NAME);
        return RunLinks.open(page)
                .or(() -> NamedSeries.at(page.address(), page).map(series -> new PuzzleScreen(page, series, onward)))
                .orElseGet(() -> name.isEmpty() ? new PuzzlesScreen(page) : new SeriesScreen(page));
    }

    @Override
    protected void draw() {
        Solutions solutions = page.solutions();
        drawDaily(solutions, Browser.today());
        Puzzle next = NamedSeries.at(Route.PUZZLES.address(Series.MY_LEVEL), page)
                .orElseThrow()
                .start(Optional.empty(), solutions);
        nextBoard.show(Scene.of(next.game()));
        part("next-task").text(PuzzleWords.task(Attempt.at(next)));
        drawRun();
        List<Puzzle> mistakes = page.mistakes().puzzles();
        part("due").text(say("puzzle.all-about").with("due", mistakes.size() - solutions.solved(mistakes)));
    }

    private void drawDaily(Solutions solutions, int today) {
        Puzzle puzzle = Bundled.puzzles().daily(today);
        boolean solved = solutions.solvedDaily(today);
        dailyBoard.show(Scene.of(puzzle.game()));

        part("streak")
                .text((solved
                                ? Message.NONE
                                : PuzzleWords.task(Attempt.at(puzzle)).asSentence())
                        .then(DailyWords.standing(solutions, today)));
        part("daily").text(say("puzzle.daily-button").with("solved", solved)).flag("data-primary", !solved);
        part("next").flag("data-primary", solved);
    }

    private void drawRun() {
        Optional<PuzzleRun> unfinished = runs.unfinished();
        Optional<PuzzleRun> last =
                runs.latest().filter(run -> unfinished.isEmpty() && !run.marks().isEmpty());
        part("last-run").show(last.isPresent());
        last.ifPresent(run -> part("last-run").set("href", RunLinks.of(run).link()));
        part("clock-choice").show(unfinished.isEmpty());
        part("best")
                .text(unfinished
                        .map(run ->
                                say("run.unfinished").with("timed", run.timed()).with("solved", run.score()))
                        .orElse(RunWords.best(runs, part("timed").isChecked())));
    }
}
