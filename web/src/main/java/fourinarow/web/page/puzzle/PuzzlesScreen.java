package fourinarow.web.page.puzzle;

import fourinarow.play.Slugs;
import fourinarow.play.board.Scene;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.Catalogue;
import fourinarow.play.puzzle.Mistakes;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Puzzle.Theme;
import fourinarow.play.puzzle.PuzzleWords;
import fourinarow.play.puzzle.Series;
import fourinarow.play.puzzle.Solutions;
import fourinarow.web.page.board.BoardView;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;
import java.util.List;
import org.teavm.jso.JSBody;

/** The daily puzzle and every series, with the player's progress. */
public final class PuzzlesScreen {
    private final Screen screen;
    private final Solutions solutions;

    private PuzzlesScreen(Page page) {
        screen = Screen.open(page, "puzzles");
        solutions = new Solutions(page.store());
    }

    /** The series that the address names, or else this list. */
    public static void open(Page page) {
        Catalogue catalogue = Catalogue.read(View.create("catalogue").text());
        Mistakes mistakes = new Mistakes(page.store());
        int today = today();
        Series.named(Route.PUZZLES.value().orElse(""), catalogue, mistakes, today)
                .ifPresentOrElse(
                        series -> PuzzleScreen.open(page, series, today),
                        () -> new PuzzlesScreen(page).draw(catalogue, mistakes.puzzles(), today));
    }

    private void draw(Catalogue catalogue, List<Puzzle> own, int today) {
        drawDaily(catalogue.daily(today), today);
        for (Theme theme : Catalogue.THEMES) {
            addTile(screen.part("series"), Slugs.of(theme), catalogue.of(theme));
        }
        List<Puzzle> all = catalogue.puzzles();
        screen.part("total")
                .text(PuzzleWords.total(solutions.solved(all), all.size(), solutions.solvedAtFirstTry(all)));
        screen.part("no-mistakes").show(own.isEmpty());
        if (!own.isEmpty()) {
            addTile(screen.part("own"), Series.MISTAKES, own);
        }
    }

    private void drawDaily(Puzzle puzzle, int today) {
        boolean solved = solutions.solvedDaily(today);
        new BoardView(screen.part("diagram")).show(Scene.of(puzzle.game()));
        screen.part("grade").text(PuzzleWords.dailyCaption(puzzle));
        screen.part("task").text(PuzzleWords.task(Attempt.at(puzzle)));
        screen.part("streak").text(PuzzleWords.dailyStanding(solved, solutions.streak(today)));
        screen.part("daily").text(PuzzleWords.dailyButton(solved)).flag("data-primary", !solved);
    }

    private void addTile(View host, String series, List<Puzzle> puzzles) {
        int solved = solutions.solved(puzzles);
        View tile = host.add(View.create("series")).set("href", Route.PUZZLES.link(series));
        tile.part("name").text(PuzzleWords.series(puzzles.get(0).theme()));
        tile.part("count").text(PuzzleWords.solved(solved, puzzles.size()));
        tile.style("--solved", solved).style("--all", puzzles.size());
    }

    /** The date on the player's own calendar, in days from 1970. */
    @JSBody(script = "var now = new Date(); return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 864e5;")
    private static native int today();
}
