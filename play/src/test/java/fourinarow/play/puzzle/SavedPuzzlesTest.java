package fourinarow.play.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Judgement;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Score;
import fourinarow.play.puzzle.Puzzle.Theme;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import fourinarow.play.save.Trouble;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavedPuzzlesTest {
    private static final String DRAWN = "55466554422442623";
    private static final Puzzle PUZZLE = new Puzzle(DRAWN, Theme.MISSED_DRAW, 1);
    private static final Judgement BLUNDER = new Judgement(new Score(1), new Score(-1), true);

    private final MemoryStorage storage = new MemoryStorage();
    private final Solutions solutions = new Solutions(storage.store());
    private final Mistakes mistakes = new Mistakes(storage.store());

    @Test
    void theFirstSolutionStands() {
        solutions.note(sitting().attempt);
        assertThat(storage.keys("")).isEmpty();
        solutions.note(sitting().drop(2).attempt);
        solutions.note(sitting().drop(7).attempt);
        solutions.note(sitting().drop(2).attempt);
        assertThat(solutions.solvedAtFirstTry(List.of(PUZZLE))).isOne();
    }

    @Test
    void aWrongMoveOrAHintIsRememberedAcrossVisits() {
        for (Sitting slip : List.of(sitting().drop(7), sitting().ask())) {
            storage.keys("").forEach(storage::remove);
            solutions.note(slip.attempt);
            assertThat(solutions.isSolved(PUZZLE)).isFalse();
            new Solutions(storage.store()).note(sitting().drop(5).attempt);
            assertThat(solutions.solved(List.of(PUZZLE))).isOne();
            assertThat(solutions.solvedAtFirstTry(List.of(PUZZLE))).isZero();
        }
    }

    @Test
    void theNextPuzzleIsAnUnsolvedOneGoingRoundTheEnd() {
        Puzzle other = new Puzzle("4455", Theme.WIN_IN_2, 1);
        solutions.note(sitting().drop(2).attempt);
        assertThat(solutions.firstUnsolved(List.of(other, PUZZLE), 1)).contains(other);
        assertThat(solutions.firstUnsolved(List.of(PUZZLE), 0)).isEmpty();
    }

    @Test
    void aStreakSurvivesUntilAWholeDayIsMissed() {
        List.of(7, 9, 10, 10, 11).forEach(solutions::noteDaily);
        assertThat(List.of(11, 12, 13)).map(solutions::streak).containsExactly(3, 3, 0);
    }

    @Test
    void onlyAMoveThatGaveUpTheResultBecomesAPuzzleAndOnlyOnce() {
        mistakes.note(Game.of("1"), BLUNDER, 1);
        mistakes.note(Game.of(DRAWN + "7"), new Judgement(Score.DRAW, new Score(-12), true), 2);
        mistakes.note(Game.of("7"), BLUNDER, 3);
        mistakes.note(Game.of("4455661"), new Judgement(new Score(18), new Score(17), false), 4);
        assertThat(mistakes.puzzles())
                .containsExactly(new Puzzle(DRAWN, Theme.MISSED_DRAW, 0), new Puzzle("", Theme.MISSED_WIN, 0));
    }

    @Test
    void theOldestMistakesMakeWay() {
        for (int i = 0; i <= Mistakes.MOST; i++) {
            mistakes.note(Game.of("" + (1 + i / 49) + (1 + i / 7 % 7) + (1 + i % 7) + "4"), BLUNDER, i);
        }
        assertThat(mistakes.puzzles()).hasSize(Mistakes.MOST).map(Puzzle::id).doesNotContain("111");
    }

    @Test
    void savesOfTheFirstVersionAreRead() {
        storage.write("four.solved." + DRAWN, "{\"version\":1,\"firstTry\":true}");
        storage.write("four.daily.20812", "{\"version\":1}");
        storage.write("four.mistake.44", "{\"version\":1,\"moves\":\"44\",\"winning\":true,\"at\":1798185600000}");
        assertThat(solutions.solvedAtFirstTry(List.of(PUZZLE))).isOne();
        assertThat(solutions.streak(20_812)).isOne();
        assertThat(mistakes.puzzles()).containsExactly(new Puzzle("44", Theme.MISSED_WIN, 0));
    }

    @Test
    void aMistakeWithNoMoveLeftIsSetAside() {
        List<Trouble> troubles = new ArrayList<>();
        storage.write("four.mistake.1", "{\"version\":1,\"moves\":\"1212121\",\"winning\":true,\"at\":1}");
        assertThat(new Mistakes(new Store(storage, troubles::add)).puzzles()).isEmpty();
        assertThat(troubles).containsExactly(Trouble.DAMAGED);
    }

    private static Sitting sitting() {
        return new Sitting(Theme.MISSED_DRAW, DRAWN);
    }
}
