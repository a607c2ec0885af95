package fourinarow.play.course;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.ClassicSolver;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RepertoireTest {
    private static final Repertoire REPERTOIRE = new Repertoire(CourseTest.resource(Repertoire.RESOURCE));

    private final Store store = new MemoryStorage().store();

    /** Knows the repertoire, plain proofs and a plan's rule. It has no solver. */
    private static final class Student {
        private Optional<Plan> plan = Optional.empty();

        Move move(Replay game) {
            return plan.map(rule -> rule.answer(game))
                    .or(() -> REPERTOIRE.move(game.board()))
                    .orElseGet(() -> prove(game.board()));
        }

        private Move prove(Board position) {
            Proof proof = new Prover(position, Side.RED, 1)
                    .win()
                    .filter(Proof::isPlain)
                    .orElseThrow();
            plan = proof.plan().filter(rule -> proof.moves().size() == 1);
            return proof.firstMove();
        }
    }

    @Test
    void aStudentWithNoSolverBeatsCrazyInAThousandGames() {
        Opponent crazy = new Opponent(ClassicSolver.SOLVER, Long.MAX_VALUE);
        for (int seed = 0; seed < 1000; seed++) {
            Student student = new Student();
            Replay game = Replay.NEW;
            while (!game.board().isOver()) {
                game = game.play(
                        game.board().toMove() == Side.RED ? student.move(game) : crazy.move(game, Rung.ROBOT, seed));
            }
            assertThat(game.board().outcome()).as("%s", game).contains(Outcome.RED_WINS);
        }
    }

    @Test
    void thereAreAtMostThreeHundredMovesAndEachBestDefenceIsAnswered() {
        assertThat(REPERTOIRE.moves()).hasSizeLessThanOrEqualTo(300);
        for (Syllabus.Entry entry : REPERTOIRE.moves()) {
            Board moved = entry.game().board().play(entry.column().orElseThrow());
            long best = moved.legalMoves().stream()
                    .filter(reply -> !ClassicSolver.SOLVER
                            .reaches(ClassicSolver.position(moved.play(reply)), new Score(2), Long.MAX_VALUE)
                            .orElseThrow())
                    .count();
            assertThat(REPERTOIRE.continuations(entry.game())).as("%s", entry).hasSize((int) best);
        }
    }

    @Test
    void aDailyHandfulTeachesEveryMoveInTheEnd() {
        assertThat(trainer(0).due()).isEqualTo(REPERTOIRE.moves().subList(0, 8));
        Dice dice = new Dice(1);
        for (int day = 0; day < 60; day++) {
            Trainer trainer = trainer(day);
            for (int lines = 0; !trainer.due().isEmpty(); lines++) {
                assertThat(lines).isLessThan(40);
                Drill drill = trainer.drill(moves -> true, dice);
                while (!drill.isOver()) {
                    drill = drill.awaitsPlayer() ? trainer.drop(drill, drill.wanted()) : drill.advance();
                }
            }
        }
        assertThat(trainer(60).known(REPERTOIRE.moves()))
                .isEqualTo(REPERTOIRE.moves().size());
    }

    @Test
    void aMoveIsShownWhileItIsNewOrMissedAndAskedForOtherwise() {
        Trainer trainer = trainer(0);
        Drill start = trainer.drill(moves -> true, new Dice(1));
        assertThat(trainer.shows(start)).isTrue();
        trainer.drop(start, Move.drop(3));
        assertThat(trainer.shows(start)).isFalse();

        Drill missed = trainer.drop(start, Move.drop(0));
        assertThat(missed.game()).isEqualTo(start.game());
        assertThat(trainer.shows(missed)).isTrue();
        assertThat(trainer.known(REPERTOIRE.moves())).isZero();
    }

    @Test
    void aBranchsTileOpensThatBranchAndPlaysToWhereRememberingEnds() {
        Trainer trainer = trainer(0);
        for (Move branch : REPERTOIRE.branches().keySet()) {
            for (int seed = 0; seed < 50; seed++) {
                Replay line = trainer.drill(moves -> Repertoire.isIn(branch, moves), new Dice(seed))
                        .line();
                assertThat(Repertoire.branch(line.toString())).isEqualTo(branch);
                assertThat(REPERTOIRE.move(line.board())).isEmpty();
            }
        }
    }

    private Trainer trainer(int day) {
        return new Trainer(REPERTOIRE, new Recall(store, day, () -> day + 1));
    }
}
