package fourinarow.play.board;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.solver.Solver;
import fourinarow.engine.worker.WhyQuestion;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.coach.ReasonWords;
import fourinarow.play.messages.English;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReasonSceneTest {
    private final Coach coach = new Coach(new Solver(8), Long.MAX_VALUE);

    @Test
    void aHintTicksItsCellAndShowsTheThreatsThatItMakes() {
        Game game = Game.of("4455");
        Scene scene = ReasonScene.hint(game, coach.hint(game));
        assertThat(scene.marks())
                .isEqualTo(
                        Diagram.read("4455 c1:best b1:red-threat f1:red-threat").marks());
        assertThat(scene.lines()).map(line -> "" + line.first() + line.last()).containsExactly("b1e1", "c1f1");
    }

    @Test
    void aPlanShowsWhoGetsWhichCellsItsTwinsAndItsLine() {
        Game game = Game.of("54443");
        Scene scene = ReasonScene.why(
                game,
                TestEngine.answer(new WhyQuestion(game)).orElseThrow().reason().orElseThrow());
        assertThat(scene.marks())
                .filteredOn(mark -> mark.kind() == Mark.Kind.TWIN)
                .map(Mark::cell)
                .hasToString("[c2, e2]");
        assertThat(scene.marks())
                .filteredOn(mark -> mark.kind() == Mark.Kind.YELLOW_PRIZE)
                .map(Mark::cell)
                .hasToString("[a4, b4, c4, e4, f4, g4]");
    }

    @Test
    void theFirstStepOfAHintRingsTheDiscsAndNotTheColumn() {
        Game game = Game.of("4455");
        assertThat(ReasonScene.nudge(game, coach.hint(game)).marks())
                .isEqualTo(Diagram.read("4455 d1:look e1:look").marks());
    }

    @Test
    void aMissedBlockIsCrossedOutAndTheBlockTicked() {
        Game game = Game.of("6227445153373457");
        Explanation explanation = coach.explain(game).orElseThrow();
        Scene scene = ReasonScene.choice(game, explanation.better());
        assertThat(scene.game()).isEqualTo(game.first(15));
        assertThat(scene.marks().get(0)).isEqualTo(new Mark(game.latest().orElseThrow(), Mark.Kind.WRONG));
        assertThat(scene.marks()).hasSize(1 + explanation.better().size());
    }

    @Test
    void everyReasonHasALineThroughEachThreatAndNoMarkOnAnotherMarkOrAnOldDisc() {
        Dice dice = new Dice(1);
        int drawn = 0;
        for (int round = 0; round < 200; round++) {
            Game game = Game.NEW;
            while (!game.position().isOver()) {
                game = game.play(dice.pick(game.position().legalMoves()));
                Optional<Reason> reason = game.length() < 20
                        ? Optional.empty()
                        : coach.explain(game).flatMap(Explanation::reason);
                if (reason.isPresent()) {
                    check(game, reason.get());
                    drawn++;
                }
            }
        }
        assertThat(drawn).isGreaterThan(300);
    }

    private static void check(Game game, Reason reason) {
        Scene scene = ReasonScene.why(game, reason);
        long oldDiscs = game.first(game.length() - 1).position().occupied();
        assertThat(scene.marks())
                .map(Mark::cell)
                .doesNotHaveDuplicates()
                .noneMatch(cell -> (cell.bit() & oldDiscs) != 0);
        assertThat(scene.lines())
                .as("%s %s", game, reason)
                .flatMap(line -> List.copyOf(line.cells()))
                .containsAll(reason.proof().threats());
        assertThat(English.of(ReasonWords.of(game, reason))).isNotEmpty();

        // Played out, it ends in the owner's four, unless a plan takes over or the point was to lose a threat.
        Game line = ProofLine.of(game, reason);
        boolean counted = !ProofLine.count(game, reason).isEmpty();
        boolean ends = reason.effect() != Reason.Effect.STOPS && reason.effect() != Reason.Effect.GIVES_UP;
        if (counted || (ends && reason.proof().plan().isEmpty())) {
            assertThat(line.position().outcome())
                    .as("%s %s", game, reason)
                    .contains(Outcome.winFor(reason.proof().side()));
        }
    }
}
