package fourinarow.play.course;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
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
    private static final Map<Position, Ending> ENDINGS = new HashMap<>();

    /** The board after the discs of Red's proof, and what the proof then wins with. */
    private record Ending(Position board, Set<Cell> line, Cell threat) {
        static Ending of(Position last) {
            Position listed = REPERTOIRE.find(last).orElseThrow().game().position();
            Proof proof = new Prover(listed, Side.RED, 1).win(Bits.BOARD).orElseThrow();
            assertThat(proof.idea()).isEqualTo(Proof.Idea.WAITING_THREAT);
            Position board = listed;
            for (Cell disc : proof.moves()) {
                board = board.play(disc.column());
            }
            List<Cell> line = proof.plan().orElseThrow().line().orElseThrow().cells();
            Ending ending = new Ending(board, Set.copyOf(line), proof.threats().get(0));
            return listed.equals(last) ? ending : ending.mirror();
        }

        Ending mirror() {
            return new Ending(
                    board.mirror(), Set.copyOf(line.stream().map(Ending::mirror).toList()), mirror(threat));
        }

        private static Cell mirror(Cell cell) {
            return new Cell(cell.column().mirror(), cell.row());
        }

        boolean meets(Aim aim) {
            return line.equals(Set.copyOf(aim.line().cells())) && threat.equals(aim.threat());
        }
    }

    @Test
    void everyClaimHoldsForEachMoveAndItsMirrorImage() {
        for (Repertoire.Entry entry : REPERTOIRE.moves()) {
            Game moved = entry.game().play(entry.column().orElseThrow());
            for (Game game : List.of(moved, moved.mirror())) {
                Position before = game.first(game.length() - 1).position();
                Column move = game.move(game.length() - 1);
                Purpose purpose = PURPOSES.of(before, move).orElseThrow();
                assertThat(new PointCheck(REPERTOIRE, game, purpose).holds())
                        .as("%s %s", game, purpose)
                        .isTrue();
                assertCounted(purpose.aim(), endingsAfter(game.position()));
                assertThat(purpose.winners()).as("%s", game).contains(move).isEqualTo(winners(before));
                purpose.natural()
                        .ifPresentOrElse(
                                other -> assertJudged(before, move, other),
                                () -> assertThat(before.legalMoves())
                                        .allMatch(other -> other == move
                                                || !Tactics.wins(before.play(other))
                                                        .isEmpty()));
            }
        }
    }

    @Test
    void everyEndingIsWonByAThreatThatWaitsOnRowFive() {
        assertThat(endingsAfter(Game.of("4").position())).hasSize(2 * 230).allMatch(ending -> ending.threat.row() == 5);
    }

    @Test
    void onlyTheRepertoiresMoveHasAPurposeHoweverItsBoardCameAbout() {
        assertThat(PURPOSES.of(Game.of("44444651").position(), Column.F))
                .isPresent()
                .isEqualTo(PURPOSES.of(Game.of("44444156").position(), Column.F));
        assertThat(PURPOSES.of(Game.of("44444156").position(), Column.B)).isEmpty();
        assertThat(PURPOSES.of(Game.of("11").position(), Column.D)).isEmpty();
    }

    private static void assertCounted(Aim aim, List<Ending> endings) {
        assertThat(endings).as("%s", aim).hasSize(aim.endings());
        assertThat(endings)
                .as("%s", aim)
                .filteredOn(ending -> ending.meets(aim))
                .isNotEmpty()
                .hasSize(aim.count());
    }

    private static void assertJudged(Position before, Column move, Alternative other) {
        Position after = before.play(other.column());
        assertThat(other.column()).isNotEqualTo(move);
        assertThat(Claims.SOLVER.solveWeakly(after)).isEqualTo(other.outcome());
        assertThat(other.reply().map(reply -> Claims.SOLVER.solveWeakly(after.play(reply))))
                .isEqualTo(Optional.of(other.outcome()).filter(outcome -> outcome != Outcome.RED_WINS));
        other.tactic().ifPresent(tactic -> {
            assertThat(other.reply()).contains(tactic.moves().get(0).column());
            assertThat(PointCheck.wins(after, tactic)).as("%s%s", after, tactic).isTrue();
        });
    }

    private static List<Column> winners(Position position) {
        return position.legalMoves().stream()
                .filter(column -> Claims.SOLVER.solveWeakly(position.play(column)) == Outcome.RED_WINS)
                .toList();
    }

    /** Ply by ply from a board with Yellow to move. On a symmetric board Red may play to either side. */
    private static List<Ending> endingsAfter(Position moved) {
        List<Ending> endings = new ArrayList<>();
        for (Set<Position> ply = Set.of(moved); !ply.isEmpty(); ) {
            List<Position> replies = ply.stream()
                    .flatMap(board -> board.legalMoves().stream().map(board::play))
                    .filter(board -> REPERTOIRE.find(board).isPresent())
                    .distinct()
                    .toList();
            ply = new HashSet<>();
            for (Position board : replies) {
                if (REPERTOIRE.move(board).isEmpty()) {
                    endings.add(ENDINGS.computeIfAbsent(board, Ending::of));
                } else {
                    ply.add(board.play(REPERTOIRE.move(board).orElseThrow()));
                    ply.add(board.play(
                            REPERTOIRE.move(board.mirror()).orElseThrow().mirror()));
                }
            }
        }
        return endings;
    }
}
