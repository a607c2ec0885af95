package fourinarow.web.page.screens.puzzle;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.board.Scene;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.Catalogue;
import fourinarow.play.puzzle.DailyWords;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleWords;
import fourinarow.play.puzzle.Series;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.puzzle.Topic;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.NamedSeries;
import fourinarow.web.page.widgets.Tile;
import fourinarow.web.page.widgets.board.BoardView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The daily puzzle and every series, with the player's progress. */
public final class PuzzlesScreen extends Screen {
    private final Catalogue catalogue = Bundled.puzzles();
    private final BoardView diagram = new BoardView(part("diagram"));
    private final Map<String, View> tiles = new HashMap<>();

    private PuzzlesScreen(Page page) {
        super(page, "puzzles");
    }

    /** The series that the address names, or else this list. */
    public static Screen open(Page page) {
        Optional<Series> series = NamedSeries.at(page.address(), page);
        return series.isPresent()
                ? new PuzzleScreen(page, series.get(), Route.PUZZLES.address())
                : new PuzzlesScreen(page);
    }

    @Override
    protected void draw() {
        Solutions solutions = page.solutions();
        drawDaily(solutions, Browser.today());
        for (Topic topic : Topic.values()) {
            drawTile("topics", Series.of(topic, catalogue), solutions);
        }
        Catalogue.THEMES.forEach(theme -> drawTile("series", Series.of(theme, catalogue), solutions));
        List<Puzzle> all = catalogue.puzzles();
        part("total").text(PuzzleWords.total(solutions.solved(all), all.size(), solutions.solvedAtFirstTry(all)));
        Optional<Series> mistakes = NamedSeries.at(Route.PUZZLES.address(Series.MISTAKES), page);
        part("no-mistakes").show(mistakes.isEmpty());
        mistakes.ifPresent(series -> {
            List<Puzzle> own = series.puzzles();
            drawTile("own", series, solutions)
                    .part("count")
                    .text(PuzzleWords.due(own.size() - solutions.solved(own), solutions.known(own), own.size()));
        });
    }

    private void drawDaily(Solutions solutions, int today) {
        Puzzle puzzle = catalogue.daily(today);
        boolean solved = solutions.solvedDaily(today);
        diagram.show(Scene.of(puzzle.game()));
        part("grade").text(PuzzleWords.dailyCaption(puzzle));
        part("task").text(PuzzleWords.task(Attempt.at(puzzle)));
        part("streak").text(DailyWords.standing(solutions, today));
        part("daily").text(say("puzzle.daily-button").with("solved", solved)).flag("data-primary", !solved);
    }

    private View drawTile(String group, Series series, Solutions solutions) {
        View tile = tiles.computeIfAbsent(
                series.name(), name -> Tile.add(part(group), Route.PUZZLES.address(name), series.title()));
        int solved = solutions.solved(series.puzzles());
        return Tile.show(
                tile,
                PuzzleWords.solved(solved, series.puzzles().size()),
                solved,
                series.puzzles().size());
    }
}
