package fourinarow.play.course;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.answers.ClassicSolver;
import fourinarow.play.course.Purpose.Aim;
import fourinarow.play.course.Purpose.Alternative;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PurposesTest {
    private static final Repertoire REPERTOIRE = new Repertoire(CourseTest.resource(Repertoire.RESOURCE));
    private static final Purposes PURPOSES = new Purposes(REPERTOIRE, CourseTest.resource(Purposes.RESOURCE));
    private static final Map<Board, Ending> ENDINGS = new HashMap<>();

    /** The board after the discs of Red's proof, and what the proof then wins with. */
    private record Ending(Board board, Set<Hole> line, Hole threat) {
        static Ending of(Board last) {
            Board listed = REPERTOIRE.find(last).orElseThrow().game().board();
            Proof proof = new Prover(listed, Side.RED, 1).win().orElseThrow();
            assertThat(proof.idea()).isEqualTo(Proof.Idea.WAITING_THREAT);
            Board board = listed;
            for (Move move : proof.moves()) {
                board = board.play(move);
            }
            List<Hole> line = proof.plan().orElseThrow().line().orElseThrow().holes();
            Ending ending = new Ending(board, Set.copyOf(line), proof.threats().get(0));
            return listed.equals(last) ? ending : ending.mirror();
        }

        Ending mirror() {
            return new Ending(
                    board.mirror(), Set.copyOf(line.stream().map(Ending::mirror).toList()), mirror(threat));
        }

        private static Hole mirror(Hole cell) {
            return new Hole(Rules.CLASSIC.mirror(cell.column()), cell.row());
        }

        boolean meets(Aim aim) {
            return line.equals(Set.copyOf(aim.line().holes())) && threat.equals(aim.threat());
        }
    }

    @Test
    void everyClaimHoldsForEachMoveAndItsMirrorImage() {
        for (Syllabus.Entry entry : REPERTOIRE.moves()) {
            Replay moved = entry.game().play(entry.column().orElseThrow());
            for (Replay game : List.of(moved, moved.mirror())) {
                Board before = game.first(game.length() - 1).board();
                Move move = game.move(game.length() - 1);
                Purpose purpose = PURPOSES.of(before, move).orElseThrow();
                assertThat(new PointCheck(REPERTOIRE, game, purpose).holds())
                        .as("%s %s", game, purpose)
                        .isTrue();
                assertCounted(purpose.aim(), endingsAfter(game.board()));
                assertThat(purpose.winners()).as("%s", game).contains(move).isEqualTo(winners(before));
                purpose.natural()
                        .ifPresentOrElse(
                                other -> assertJudged(before, move, other),
                                () -> assertThat(before.legalMoves())
                                        .allMatch(other -> other.equals(move)
                                                || !Tactics.wins(before.play(other))
                                                        .isEmpty()));
            }
        }
    }

    @Test
    void everyEndingIsWonByAThreatThatWaitsOnRowFive() {
        assertThat(endingsAfter(Replay.of("4").board()))
                .hasSize(2 * 230)
                .allMatch(ending -> ending.threat.rowNumber() == 5);
    }

    @Test
    void onlyTheRepertoiresMoveHasAPurposeHoweverItsBoardCameAbout() {
        assertThat(PURPOSES.of(Replay.of("44444651").board(), Move.drop(5)))
                .isPresent()
                .isEqualTo(PURPOSES.of(Replay.of("44444156").board(), Move.drop(5)));
        assertThat(PURPOSES.of(Replay.of("44444156").board(), Move.drop(1))).isEmpty();
        assertThat(PURPOSES.of(Replay.of("11").board(), Move.drop(3))).isEmpty();
    }

    private static void assertCounted(Aim aim, List<Ending> endings) {
        assertThat(endings).as("%s", aim).hasSize(aim.endings());
        assertThat(endings)
                .as("%s", aim)
                .filteredOn(ending -> ending.meets(aim))
                .isNotEmpty()
                .hasSize(aim.count());
    }

    private static void assertJudged(Board before, Move move, Alternative other) {
        Board after = before.play(other.move());
        assertThat(other.move()).isNotEqualTo(move);
        assertThat(ClassicSolver.solveWeakly(after)).isEqualTo(other.outcome());
        assertThat(other.reply().map(reply -> ClassicSolver.solveWeakly(after.play(reply))))
                .isEqualTo(Optional.of(other.outcome()).filter(outcome -> outcome != Outcome.RED_WINS));
        other.tactic().ifPresent(tactic -> {
            assertThat(other.reply()).contains(tactic.moves().get(0));
            assertThat(PointCheck.wins(after, tactic)).as("%s%s", after, tactic).isTrue();
        });
    }

    private static List<Move> winners(Board position) {
        return position.legalMoves().stream()
                .filter(column -> ClassicSolver.solveWeakly(position.play(column)) == Outcome.RED_WINS)
                .toList();
    }

    /** Ply by ply from a board with Yellow to move. On a symmetric board Red may play to either side. */
    private static List<Ending> endingsAfter(Board moved) {
        List<Ending> endings = new ArrayList<>();
        for (Set<Board> ply = Set.of(moved); !ply.isEmpty(); ) {
            List<Board> replies = ply.stream()
                    .flatMap(board -> board.legalMoves().stream().map(board::play))
                    .filter(board -> REPERTOIRE.find(board).isPresent())
                    .distinct()
                    .toList();
            ply = new HashSet<>();
            for (Board board : replies) {
                if (REPERTOIRE.move(board).isEmpty()) {
                    endings.add(ENDINGS.computeIfAbsent(board, Ending::of));
                } else {
                    ply.add(board.play(REPERTOIRE.move(board).orElseThrow()));
                    ply.add(board.play(
                            REPERTOIRE.move(board.mirror()).orElseThrow().mirror(Rules.CLASSIC)));
                }
            }
        }
        return endings;
    }
}
