package fourinarow.web.page.screens.puzzle;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleRun;
import fourinarow.play.puzzle.PuzzleRuns;
import fourinarow.play.puzzle.PuzzleWords;
import fourinarow.play.puzzle.RunWords;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.BoardList;
import fourinarow.web.page.widgets.NamedSeries;

/** How a puzzle run went, and the puzzles that were missed in it. */
final class RunOverScreen extends Screen {
    private final PuzzleRuns runs;
    private final PuzzleRun run;
    private final BoardList<Puzzle> missed;

    RunOverScreen(Page page, PuzzleRuns runs, PuzzleRun run) {
        super(page, "run-over");
        this.runs = runs;
        this.run = run;
        missed = new BoardList<>(part("missed"), "missed-puzzle", Puzzle::game, (entry, puzzle) -> {
            entry.set("data-game", puzzle.id())
                    .find("a")
                    .set(
                            "href",
                            RunLinks.missed(run)
                                    .with(NamedSeries.ID, puzzle.id())
                                    .link());
            entry.part("task").text(PuzzleWords.task(Attempt.at(puzzle)));
        });
        part("again").onPress(() -> page.router().swap(RunLinks.begin(runs, run.timed())));
        part("share")
                .onPress(() -> SharedResult.copy(RunWords.shared(
                        run, Browser.address(Route.PUZZLES.address().link()))));
        announce(RunWords.ending(run, Browser.now())
                .asSentence()
                .then(RunWords.score(run).asSentence())
                .then(standing()));
    }

    @Override
    protected void draw() {
        part("ending").text(RunWords.ending(run, Browser.now()));
        part("score").text(RunWords.score(run));
        part("best").text(standing()).flag("data-record", runs.isRecord(run));
        part("missed-card").show(!runs.missed(run).isEmpty());
        missed.show(runs.missed(run));
    }

    private Message standing() {
        return runs.isRecord(run) ? say("run.record") : RunWords.best(runs, run.timed());
    }
}
