package fourinarow.play.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.puzzle.Puzzle.Theme;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import fourinarow.play.save.Trouble;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SavedPuzzlesTest {
    private static final String DRAWN = "55466554422442623";
    private static final Puzzle PUZZLE = new Puzzle(DRAWN, Theme.MISSED_DRAW, 1);

    private final MemoryStorage storage = new MemoryStorage();
    private final Solutions solutions = solutionsOn(0);
    private final Mistakes mistakes = mistakesOn(0);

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
            solutionsOn(0).note(slip.attempt);
            assertThat(solutionsOn(0).isSolved(PUZZLE)).isFalse();
            solutionsOn(0).note(sitting().drop(5).attempt);
            assertThat(solutionsOn(0).solved(List.of(PUZZLE))).isOne();
            assertThat(solutionsOn(0).solvedAtFirstTry(List.of(PUZZLE))).isZero();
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
    void onlyAnErrorThatCouldBeSeenBecomesAPuzzleAndOnlyOnce() {
        List<String> games = List.of("44444425", DRAWN + "7", DRAWN + "7", "4455661", "44443555667545534711", "44");
        for (int i = 0; i < games.size(); i++) {
            JudgedMove move = new JudgedMove(Replay.of(games.get(i)), new Answers());
            TestEngine.settle(move.answers(), move::questions);
            mistakes.note(move, i);
        }
        assertThat(mistakes.puzzles())
                .containsExactly(
                        new Puzzle("4444355566754553471", Theme.MISSED_CHANCES, 0),
                        new Puzzle("445566", Theme.MISSED_WIN, 0),
                        new Puzzle(DRAWN, Theme.MISSED_DRAW, 0));
    }

    @Test
    void aMistakeComesBackAtGrowingIntervalsUntilItIsKnown() {
        Puzzle own = new Puzzle(DRAWN, Theme.MISSED_DRAW, 0);
        Attempt solved = new Sitting(TestEngine.ANSWERER, own).drop(2).attempt;
        List<Integer> days = new ArrayList<>();
        for (int day = 0; day < 200; day++) {
            if (!solutionsOn(day).isSolved(own)) {
                days.add(day);
            }
            solutionsOn(day).note(solved);
        }
        assertThat(days).containsExactly(0, 1, 4, 11, 32);
        assertThat(solutionsOn(200).known(List.of(own))).isOne();

        solutionsOn(200).note(new Sitting(TestEngine.ANSWERER, own).drop(7).attempt);
        assertThat(solutionsOn(200).isSolved(own)).isFalse();
    }

    @Test
    void theOldestMistakesMakeWay() {
        for (int i = 0; i <= Mistakes.MOST; i++) {
            JudgedMove move = new JudgedMove(
                    Replay.of("" + (1 + i / 49) + (1 + i / 7 % 7) + (1 + i % 7) + "4"),
                    new Answers(),
                    Optional.of(Oversight.MISSED_WIN),
                    false);
            move.answers()
                    .record(move.howGood(), Optional.of(new Judgement(Forecast.winIn(20), Forecast.lossIn(20), true)));
            mistakes.note(move, i);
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
        Store store = new Store(storage, troubles::add);
        storage.write("four.mistake.1", "{\"version\":1,\"moves\":\"1212121\",\"winning\":true,\"at\":1}");
        assertThat(new Mistakes(store, new Recall(store, 0, () -> 0), () -> 0).puzzles())
                .isEmpty();
        assertThat(troubles).containsExactly(Trouble.DAMAGED);
    }

    @Test
    void aFreshMistakeIsDueEvenWhereALessonWasSolvedOrTheSameMistakeWasKnown() {
        Puzzle own = new Puzzle(DRAWN, Theme.MISSED_DRAW, 0);
        JudgedMove move = new JudgedMove(Replay.of(DRAWN + "7"), new Answers());
        TestEngine.settle(move.answers(), () -> List.of(move.howGood(), move.why()));
        solutions.note(sitting().drop(2).attempt);

        mistakesOn(1).note(move, 1);
        assertThat(solutionsOn(1).isSolved(own)).isFalse();
        assertThat(solutionsOn(1).known(List.of(own))).isZero();
        assertThat(solutionsOn(1).isSolved(PUZZLE)).isTrue();

        solutionsOn(1).note(new Sitting(TestEngine.ANSWERER, own).drop(2).attempt);
        mistakesOn(1).note(move, 1);
        assertThat(solutionsOn(1).isSolved(own))
                .as("after another look at the same game")
                .isTrue();
        mistakesOn(1).note(move, 2);
        assertThat(solutionsOn(1).isSolved(own)).as("after a later game").isFalse();
    }

    private Mistakes mistakesOn(int day) {
        return new Mistakes(storage.store(), new Recall(storage.store(), day, () -> day), () -> day);
    }

    private Solutions solutionsOn(int day) {
        return new Solutions(storage.store(), new Recall(storage.store(), day, () -> day));
    }

    private static Sitting sitting() {
        return new Sitting(Theme.MISSED_DRAW, DRAWN);
    }
}
