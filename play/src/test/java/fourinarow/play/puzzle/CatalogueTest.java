package fourinarow.play.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.rules.Board;
import fourinarow.engine.worker.Answerer;
import fourinarow.play.answers.ClassicSolver;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.puzzle.Attempt.Stage;
import fourinarow.play.puzzle.Puzzle.Theme;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    private static String file;
    private static Catalogue catalogue;

    @BeforeAll
    static void read() throws IOException {
        try (InputStream in = Catalogue.class.getResourceAsStream(Catalogue.RESOURCE)) {
            file = new String(in.readAllBytes(), UTF_8);
        }
        catalogue = Catalogue.read(file);
    }

    @Test
    void thereAreOverFiveHundredInSetsThatGetHarder() {
        assertThat(catalogue.puzzles()).hasSizeGreaterThanOrEqualTo(500);
        assertThat(catalogue.text()).isEqualToNormalizingNewlines(file);
        for (Theme theme : Catalogue.THEMES) {
            assertThat(catalogue.of(theme))
                    .hasSizeGreaterThan(50)
                    .map(Puzzle::grade)
                    .isSorted()
                    .allMatch(grade -> grade >= 1 && grade <= Puzzle.HARDEST);
        }
    }

    @Test
    void everyIdeaHasThirtyAndEveryRatingHasItsOwn() {
        assertThat(Topic.values()).allMatch(topic -> catalogue.of(topic).size() >= 30);
        assertThat(catalogue.forRating(400)).hasSizeGreaterThan(30).allMatch(puzzle -> puzzle.grade() == 1);
        assertThat(catalogue.forRating(2000))
                .hasSizeGreaterThan(30)
                .allMatch(puzzle -> puzzle.grade() == Puzzle.HARDEST);
    }

    @Test
    void everyPuzzleLeavesAChoice() {
        assertThat(catalogue.puzzles())
                .allMatch(puzzle -> puzzle.game().board().legalMoves().size() > 1);
    }

    @Test
    void noPuzzleIsAnotherOrItsMirrorImage() {
        Set<Board> seen = new HashSet<>();
        for (Puzzle puzzle : catalogue.puzzles()) {
            Board position = puzzle.game().board();
            assertThat(seen.contains(position) || seen.contains(position.mirror()))
                    .as(puzzle.id())
                    .isFalse();
            seen.add(position);
        }
    }

    @Test
    void everyPuzzleIsWhatItsThemeSays() {

        for (Puzzle puzzle : catalogue.puzzles()) {
            Board position = puzzle.game().board();
            List<Forecast> scores = ClassicSolver.solveColumns(position);
            Forecast best = ClassicSolver.solve(position);
            if (puzzle.theme() == Theme.MISSED_BLOCK) {
                assertThat(Tactics.blocks(position)).as(puzzle.id()).hasSize(1);
            } else if (puzzle.theme() == Theme.WIN_IN_1) {
                assertThat(Tactics.wins(position)).as(puzzle.id()).isNotEmpty();
            } else if (puzzle.theme() == Theme.MISSED_WIN || puzzle.theme() == Theme.PLAY_OUT) {
                assertThat(scores).as(puzzle.id()).filteredOn(Forecast::isWin).hasSizeBetween(1, 2);
            } else if (puzzle.theme() == Theme.DEFENCE) {
                assertThat(scores)
                        .as(puzzle.id())
                        .filteredOn(score -> !score.isLoss())
                        .hasSize(1);
            } else {
                assertThat(best.sign() * best.distance())
                        .as(puzzle.id())
                        .isEqualTo(puzzle.theme().winIn());
                assertThat(scores).as(puzzle.id()).filteredOn(Forecast::isWin).hasSizeLessThan(3);
            }
        }
    }

    @Test
    void followingTheHintsSolvesEveryPuzzleInTheStatedNumberOfDiscs() {
        Answerer answerer = TestEngine.ANSWERER;
        for (Puzzle puzzle : catalogue.puzzles()) {
            Sitting sitting = new Sitting(answerer, puzzle);
            int discs = 0;
            for (; sitting.attempt.stage() == Stage.CHOOSING; discs++) {
                sitting.drop(sitting.ask().attempt.hint().orElseThrow().move().number())
                        .watch();
            }
            assertThat(sitting.attempt.stage()).as(puzzle.id()).isEqualTo(Stage.SOLVED);
            if (puzzle.theme() != Theme.PLAY_OUT) {
                assertThat(discs)
                        .as(puzzle.id())
                        .isEqualTo(Math.max(1, puzzle.theme().winIn()));
            }
        }
    }

    @Test
    void elevenMonthsOfDailyPuzzlesRepeatNoneAndEachWeekMixesTheThemes() {
        List<Puzzle> days =
                IntStream.range(20_800, 21_135).mapToObj(catalogue::daily).toList();
        assertThat(days).doesNotHaveDuplicates().map(Puzzle::grade).containsOnly(2, 3, 4);
        for (int day = 0; day + 7 <= days.size(); day++) {
            assertThat(days.subList(day, day + 7).stream().map(Puzzle::theme).distinct())
                    .hasSizeGreaterThan(2);
        }
    }
}
