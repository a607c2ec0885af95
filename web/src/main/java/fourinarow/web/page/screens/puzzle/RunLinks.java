package fourinarow.web.page.screens.puzzle;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleRun;
import fourinarow.play.puzzle.PuzzleRuns;
import fourinarow.play.puzzle.Series;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Bundled;
import java.util.List;
import java.util.Optional;

/** The addresses of a puzzle run, and the screens that they open. */
final class RunLinks {
    private static final String RUN = "run";
    private static final String MISSED = "missed";

    private RunLinks() {}

    static PuzzleRuns runs(Page page) {
        return new PuzzleRuns(page.store(), Bundled.puzzles(), Browser::now);
    }

    static Address begin(PuzzleRuns runs, boolean timed) {
        return of(runs.begin(Browser.newId(), timed));
    }

    static Address of(PuzzleRun run) {
        return Route.PUZZLES.address().with(RUN, run.id());
    }

    static Address missed(PuzzleRun run) {
        return Route.PUZZLES.address(MISSED).with(RUN, run.id());
    }

    /** Empty unless the address names a run that is saved here. */
    static Optional<Screen> open(Page page) {
        PuzzleRuns runs = runs(page);
        return page.address().parameter(RUN).flatMap(runs::find).map(run -> open(page, runs, run));
    }

    private static Screen open(Page page, PuzzleRuns runs, PuzzleRun run) {
        Optional<Puzzle> inHand = runs.inHand(run);
        if (inHand.isPresent()) {
            return new RunScreen(page, runs, run, inHand.get());
        }
        List<Puzzle> missed = runs.missed(run);
        return page.address().value().equals(MISSED) && !missed.isEmpty()
                ? new PuzzleScreen(page, Series.of(MISSED, say("run.title"), missed), of(run))
                : new RunOverScreen(page, runs, run);
    }
}
