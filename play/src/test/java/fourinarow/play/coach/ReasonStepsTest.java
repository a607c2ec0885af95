package fourinarow.play.coach;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Solver;
import fourinarow.engine.worker.WhyQuestion;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.board.Diagram;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ProofLine;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.messages.English;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReasonStepsTest {
    private final Coach coach = new Coach(new Solver(8), Long.MAX_VALUE);

    private List<Step> why(String moves) {
        Replay game = Replay.of(moves);
        return ReasonSteps.of(
                game,
                TestEngine.answer(new WhyQuestion(game)).orElseThrow().reason().orElseThrow());
    }

    @Test
    void anOpenThreeIsToldFromTheRealPositionOneIdeaAtATime() {
        List<Step> steps = why("4455");
        assertThat(steps)
                .map(step -> English.of(step.text()))
                .containsExactly(
                        "Yellow played column 5. Red has two along row 1, with room at both ends. Now Red can force a win.",
                        "With column 3, Red has two threats at once: in column 2 and in column 6.",
                        "Yellow can block only one. Red takes the other, and makes four along row 1.");
        assertThat(steps)
                .map(Step::scene)
                .containsExactly(
                        Diagram.read("4455 e2:wrong b1-f1:red dim"),
                        Diagram.read("4455 b1:red-threat f1:red-threat c1:red-step:1 b1-f1:red dim"),
                        Diagram.read("4455 c1:red-step:1 b1:yellow-step:2 f1:red-step:3 c1-f1 c1-f1:red dim"));
        assertThat(steps.get(0).scene().lit())
                .map(Hole::toString)
                .contains("d1", "e1", "e2")
                .doesNotContain("d2");
    }

    @Test
    void aHintRingsTheDiscsFirstAndThenTicksItsCell() {
        Replay game = Replay.of("4455");
        List<Step> steps = HintSteps.of(game, coach.hint(game));
        assertThat(steps.get(0).scene()).isEqualTo(Diagram.read("4455 d1:look e1:look dim"));
        assertThat(steps.get(1).scene())
                .isEqualTo(Diagram.read("4455 c1:best b1:red-threat f1:red-threat b1-f1:red dim"));
    }

    @Test
    void aPlanAddsItsRuleThenItsTwinsAndThenItsLine() {
        List<Scene> scenes = why("54443").stream().map(Step::scene).toList();
        assertThat(scenes)
                .map(scene -> scene.marks().stream().anyMatch(mark -> mark.kind() == Mark.Kind.TWIN))
                .containsExactly(false, false, false, true, false);
        assertThat(scenes.get(4).marks())
                .filteredOn(mark -> mark.kind() == Mark.Kind.YELLOW_PRIZE)
                .map(Mark::hole)
                .hasToString("[a4, b4, c4, e4, f4, g4]");
        assertThat(scenes.get(4).bands()).hasSize(1);
    }

    @Test
    void everyReasonKeepsItsRealDiscsAndEndsInTheFourThatItClaims() {
        Dice dice = new Dice(1);
        int told = 0;
        for (int round = 0; round < 200; round++) {
            Replay game = Replay.NEW;
            while (!game.board().isOver()) {
                game = game.play(dice.pick(game.board().legalMoves()));
                Optional<Reason> reason = game.length() < 16
                        ? Optional.empty()
                        : coach.explain(game).flatMap(Explanation::reason);
                if (reason.isPresent()) {
                    check(game, reason.get(), ReasonSteps.of(game, reason.get()));
                    told++;
                }
            }
        }
        assertThat(told).isGreaterThan(300);
    }

    private static void check(Replay game, Reason reason, List<Step> steps) {
        Replay real = steps.get(0).scene().game();
        assertThat(game.startsWith(real)).isTrue();
        for (Step step : steps) {
            assertThat(step.scene().game()).isEqualTo(real);
            assertThat(step.scene().marks()).map(Mark::hole).doesNotHaveDuplicates();
            assertThat(step.scene().marks())
                    .filteredOn(Mark::isDiscToCome)
                    .allMatch(mark -> real.board().at(mark.hole()).isEmpty());
            assertThat(English.of(step.text())).as("%s", game).hasSizeBetween(10, 160);
        }
        Proof proof = reason.proof();
        if (!proof.moves().isEmpty() && proof.plan().isEmpty() && reason.effect() != Reason.Effect.STOPS) {
            assertThat(steps.get(steps.size() - 1).scene().lines())
                    .as("%s", game)
                    .isEqualTo(ProofLine.of(game, reason).board().winningLines())
                    .isNotEmpty();
        }
    }
}
