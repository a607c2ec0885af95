package fourinarow.play.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import fourinarow.engine.rules.Move;
import fourinarow.engine.worker.LineQuestion;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.backup.Backup;
import fourinarow.play.messages.English;
import fourinarow.play.save.Device;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PuzzleRunsTest {
    private static final Catalogue CATALOGUE =
            Catalogue.read(contentOf(Catalogue.class.getResource(Catalogue.RESOURCE)));

    private final Device device = new Device();
    private long now = 1_000_000;
    private final PuzzleRuns runs = tab();

    @Test
    void itGetsHarderAndEndsAtTheThirdSlip() {
        runs.begin("a", false);
        List<Puzzle> dealt = new ArrayList<>();
        for (char mark : "ssmssssmssssssm".toCharArray()) {
            dealt.add(answer("a", mark == 's'));
        }
        PuzzleRun run = saved("a");
        assertThat(runs.inHand(run)).isEmpty();
        assertThat(run.score()).isEqualTo(12);
        assertThat(runs.missed(run)).containsExactly(dealt.get(2), dealt.get(7), dealt.get(14));
        assertThat(dealt.stream().map(PuzzleRuns::difficulty).toList())
                .isSorted()
                .startsWith(0)
                .endsWith(4);
        assertThat(English.of(RunWords.shared(run, "link")))
                .isEqualTo("Four in a Row puzzle run: 12 solved. 🟡🟡❌🟡🟡🟡🟡❌🟡🟡🟡🟡🟡🟡❌ link");
    }

    @Test
    void eightRunsInARowShareNoPuzzle() {
        List<Puzzle> dealt = new ArrayList<>();
        for (int run = 0; run < 8; run++) {
            runs.begin("run" + run, false);
            for (char mark : "sssssssmmm".toCharArray()) {
                dealt.add(answer("run" + run, mark == 's'));
            }
        }
        assertThat(dealt).doesNotHaveDuplicates();
    }

    @Test
    void theClockEndsATimedRunAndALateAnswerDoesNotCount() {
        runs.begin("timed", true);
        answer("timed", true);
        Attempt late = attempt(runs.inHand(saved("timed")).orElseThrow(), true);
        now += PuzzleRun.CLOCK_MILLIS;
        runs.note("timed", late);

        assertThat(saved("timed").isOutOfTime(now)).isTrue();
        assertThat(runs.unfinished()).isEmpty();
        assertThat(List.of(runs.best(true), runs.best(false))).containsExactly(1, 0);
    }

    @Test
    void aReloadKeepsThePuzzleAndTheSlipsAndTwoTabsMarkAPuzzleOnce() {
        runs.begin("a", false);
        answer("a", false);
        Puzzle inHand = runs.inHand(saved("a")).orElseThrow();
        PuzzleRuns other = tab();
        assertThat(other.unfinished().flatMap(other::inHand)).contains(inHand);

        other.note("a", attempt(inHand, true));
        runs.note("a", attempt(inHand, false));
        assertThat(List.of(saved("a").score(), saved("a").slips())).containsExactly(1, 1);
    }

    @Test
    void aStoppedRunKeepsItsScoreWhichABackupCarriesAndOnlyAHigherOneBeats() {
        for (String id : List.of("a", "b")) {
            runs.begin(id, false);
            answer(id, true);
            runs.stop(id);
            assertThat(runs.isRecord(saved(id))).isEqualTo(id.equals("a"));
        }
        assertThat(runs.unfinished()).isEmpty();

        Store elsewhere = new Device().openTab();
        Backup.restore(Backup.of(runs.store(), now), elsewhere);
        assertThat(new PuzzleRuns(elsewhere, CATALOGUE, () -> now).best(false)).isOne();
    }

    private PuzzleRuns tab() {
        return new PuzzleRuns(device.openTab(), CATALOGUE, () -> now++);
    }

    private PuzzleRun saved(String id) {
        return runs.find(id).orElseThrow();
    }

    private Puzzle answer(String id, boolean right) {
        Puzzle puzzle = runs.inHand(saved(id)).orElseThrow();
        runs.note(id, attempt(puzzle, right));
        return puzzle;
    }

    private static Attempt attempt(Puzzle puzzle, boolean right) {
        Sitting sitting = new Sitting(TestEngine.ANSWERER, puzzle);
        while (sitting.attempt.stage() != Attempt.Stage.SOLVED) {
            Attempt turn = sitting.attempt;
            for (Move column : right ? List.<Move>of() : turn.game().board().legalMoves()) {
                if (sitting.drop(column.number()).attempt.canRetry()) {
                    return sitting.attempt;
                }
                sitting.attempt = turn;
            }
            sitting.drop(TestEngine.answer(new LineQuestion(turn.game()))
                            .orElseThrow()
                            .move(turn.game().length())
                            .number())
                    .watch();
        }
        assertThat(right).as("%s can be missed", puzzle).isTrue();
        return sitting.attempt;
    }
}
