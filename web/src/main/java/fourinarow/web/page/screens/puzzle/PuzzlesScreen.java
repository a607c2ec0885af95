package fourinarow.web.page.screens.puzzle;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.Slugs;
import fourinarow.play.board.Scene;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.Catalogue;
import fourinarow.play.puzzle.Mistakes;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleWords;
import fourinarow.play.puzzle.Series;
import fourinarow.play.puzzle.Solutions;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.BundledPuzzles;
import fourinarow.web.page.widgets.board.BoardView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The daily puzzle and every series, with the player's progress. */
public final class PuzzlesScreen extends Screen {
    private final Catalogue catalogue = BundledPuzzles.ALL;
    private Solutions solutions = page.solutions();
    private final BoardView diagram = new BoardView(part("diagram"));
    private final Map<Puzzle.Theme, View> tiles = new HashMap<>();
    private final View mistakesTile = addTile(part("own"), Series.MISTAKES);

    private PuzzlesScreen(Page page) {
        super(page, "puzzles");
        Catalogue.THEMES.forEach(theme -> tiles.put(theme, addTile(part("series"), Slugs.of(theme))));
    }

    /** The series that the address names, or else this list. */
    public static Screen open(Page page) {

        int today = Browser.today();
        Optional<Series> series =
                Series.named(page.address().value(), BundledPuzzles.ALL, new Mistakes(page.store()), today);
        return series.isPresent() ? new PuzzleScreen(page, series.get(), today) : new PuzzlesScreen(page);
    }

    @Override
    protected void draw() {
        solutions = page.solutions();
        drawDaily(Browser.today());
        tiles.forEach((theme, tile) -> drawTile(tile, catalogue.of(theme)));
        List<Puzzle> all = catalogue.puzzles();
        part("total").text(PuzzleWords.total(solutions.solved(all), all.size(), solutions.solvedAtFirstTry(all)));
        List<Puzzle> own = new Mistakes(page.store()).puzzles();
        part("no-mistakes").show(own.isEmpty());
        mistakesTile.show(!own.isEmpty());
        if (!own.isEmpty()) {
            drawTile(mistakesTile, own);
            mistakesTile
                    .part("count")
                    .text(PuzzleWords.due(own.size() - solutions.solved(own), solutions.known(own), own.size()));
        }
    }

    private void drawDaily(int today) {
        Puzzle puzzle = catalogue.daily(today);
        boolean solved = solutions.solvedDaily(today);
        diagram.show(Scene.of(puzzle.game()));
        part("grade").text(PuzzleWords.dailyCaption(puzzle));
        part("task").text(PuzzleWords.task(Attempt.at(puzzle)));
        part("streak").text(PuzzleWords.dailyStanding(solved, solutions.streak(today)));
        part("daily").text(say("puzzle.daily-button").with("solved", solved)).flag("data-primary", !solved);
    }

    private static View addTile(View host, String series) {
        return host.add(View.create("series"))
                .set("href", Route.PUZZLES.address(series).link());
    }

    private void drawTile(View tile, List<Puzzle> puzzles) {
        int solved = solutions.solved(puzzles);
        tile.part("name").text(PuzzleWords.series(puzzles.get(0).theme()));
        tile.part("count").text(PuzzleWords.solved(solved, puzzles.size()));
        tile.style("--solved", solved).style("--all", puzzles.size());
    }
}
