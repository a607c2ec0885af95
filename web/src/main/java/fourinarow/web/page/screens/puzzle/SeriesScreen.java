package fourinarow.web.page.screens.puzzle;

import fourinarow.play.puzzle.Catalogue;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleWords;
import fourinarow.play.puzzle.Series;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.puzzle.Topic;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.NamedSeries;
import fourinarow.web.page.widgets.Tile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every series of puzzles, with the player's progress. */
final class SeriesScreen extends Screen {
    static final String NAME = "all";

    private final Catalogue catalogue = Bundled.puzzles();
    private final Map<String, View> tiles = new HashMap<>();

    SeriesScreen(Page page) {
        super(page, "all-puzzles");
    }

    @Override
    protected void draw() {
        Solutions solutions = page.solutions();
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
