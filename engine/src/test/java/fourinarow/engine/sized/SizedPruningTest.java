package fourinarow.engine.sized;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.RandomReplays;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each rule of the two searches by itself, against {@link Board} and {@link Minimax}. */
class SizedPruningTest {
    @Test
    void bitboardsSeeTheThreatsSafeMovesAndLinesOfABoard() {
        for (Rules rules :
                RandomReplays.allRules(false).stream().filter(Packing::fits).toList()) {
            Packing packing = new Packing(rules);
            for (Replay game : Minimax.quietGame(rules, 0)) {
                Board board = game.board();
                Packed at = new Packed(packing, board);
                assertThat(at.threats).isEqualTo(at.cells(board.threats(board.toMove())));
                assertThat(packing.mirror(at.mover)).isEqualTo(packing.discs(board.mirror(), board.toMove()));
                if (!winsAtOnce(board)) {
                    assertThat(packing.safeMoves(at.occupied, at.enemyThreats))
                            .isEqualTo(at.cells(safeDrops(board).stream()
                                    .map(move -> board.landing(move.column()).orElseThrow())
                                    .toList()));
                }
            }
            Board end = RandomReplays.finished(rules, 1).get(0).board();
            Packed at = new Packed(packing, end);
            assertThat(packing.inLines(at.enemy))
                    .isEqualTo(at.cells(end.winningLines().stream()
                            .flatMap(line -> line.holes().stream())
                            .toList()));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void columnsSeeTheWinsAndSafeMovesOfABoard(boolean popOut) {
        for (Rules rules : RandomReplays.allRules(popOut)) {
            Windows windows = new Windows(rules);
            Replay whole = RandomReplays.finished(rules, 1).get(0);
            ColumnNode node = new ColumnNode(rules, windows);
            node.become(Board.empty(rules));
            for (int moves = 1; moves < whole.length(); moves++) {
                ColumnNode parent = node;
                node = new ColumnNode(rules, windows);
                node.become(parent, code(whole.move(moves - 1)));
                Board board = whole.first(moves).board();
                assertThat(node.winsAtOnce()).as("%s after %d", whole, moves).isEqualTo(winsAtOnce(board));
                if (!winsAtOnce(board) && board.repeated().isEmpty()) {
                    assertThat(node.safeDrops()).isEqualTo(set(safeDrops(board)));
                    assertThat(node.pops())
                            .isEqualTo(set(moves(
                                    board,
                                    move -> move.isPop() && !board.play(move).isOver())));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"4x4-3", "5x5-3", "5x4", "4x7", "6x5", "6x4-5", "7x5-5", "6x6-6"})
    void theHorizonFindsJustTheWinsOfMinimax(Rules rules) {
        Packing packing = new Packing(rules);
        ShortWins horizon = new ShortWins(packing);
        for (Board board : Minimax.lateBoards(rules, rules.cells(), 4)) {
            Packed at = new Packed(packing, board);
            int rank = Minimax.rank(board, 6);
            for (int turns = 2; turns <= 3 && 2 * turns <= at.free && !winsAtOnce(board); turns++) {
                assertThat(horizon.byMover(at.mover, at.occupied, at.threats, turns))
                        .isEqualTo(rank >= Ranks.winIn(turns));
                assertThat(horizon.byWaiter(at.enemy, at.occupied, at.enemyThreats, turns))
                        .isEqualTo(rank <= Ranks.lossIn(turns));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"4x4-3", "4x5-3", "5x4", "5x5", "4x8", "4x9", "7x5", "6x6", "6x5-5", "5x6-5", "7x7-6", "6x6-6"})
    void theFollowUpPromisesNoMoreThanMinimaxFinds(Rules rules) {
        Packing packing = new Packing(rules);
        Windows windows = new Windows(rules);
        int packedBounds = 0;
        int columnBounds = 0;
        for (Board board : Minimax.lateBoards(rules, 10, rules.line() == 3 ? 200 : 25)) {
            Packed at = new Packed(packing, board);
            ColumnNode node = new ColumnNode(rules, windows);
            node.become(board);
            int rank = Minimax.rank(board);
            int score = Integer.signum(rank) * PackedNode.winIn(Ranks.turns(rank), at.free - (rank > 0 ? 0 : 1));
            for (int target = -3; target <= 4; target++) {
                int ceiling = new FollowUp(packing).ceiling(at.mover, at.occupied, at.enemyThreats, target);
                assertThat(ceiling).as("%s", board).isGreaterThanOrEqualTo(score);
                packedBounds += ceiling < target ? 1 : 0;
            }
            int ceiling = new ColumnFollowUp(rules, windows).ceiling(node);
            assertThat(ceiling).as("%s", board).isGreaterThanOrEqualTo(rank);
            columnBounds += ceiling <= 0 ? 1 : 0;
        }
        assertThat(List.of(packedBounds, columnBounds)).allMatch(count -> count > 0);
    }

    /** They share no rule's code, so each checks the other in positions far too early for minimax. */
    @ParameterizedTest
    @CsvSource({"5x5-3, 25", "4x6-3, 24", "5x5, 20", "8x7, 22", "9x5, 20", "6x9, 24", "9x6-5, 18", "7x7-6, 18"})
    void theTwoSearchesAgree(Rules rules, int free) {
        BoardSearch packed = new PackedSearch(rules, ProofTable.ofMegabytes(1));
        BoardSearch columns = new ColumnSearch(rules, ProofTable.ofMegabytes(1));
        List<Board> boards = Minimax.lateBoards(rules, free, 6);
        assertThat(boards)
                .isNotEmpty()
                .allSatisfy(board -> assertThat(rank(packed, board)).isEqualTo(rank(columns, board)));
    }

    /** Both sides pop and drop back to and fro, so that many boards have stood twice. */
    @ParameterizedTest
    @ValueSource(strings = {"4x4-3-pop", "4x4-pop"})
    void aBoardThatHasStoodTwiceIsADrawToTheSearch(Rules rules) {
        BoardSearch search = new ColumnSearch(rules, ProofTable.ofMegabytes(1));
        int changed = 0;
        for (int seed = 0; seed < 150 * Minimax.SCALE; seed++) {
            for (Replay game : Minimax.shufflingGame(rules, seed)) {
                Board board = game.board();
                if (!board.repeated().isEmpty()) {
                    int rank = Minimax.rank(board, 4);
                    for (int target : new int[] {Ranks.winIn(2), Ranks.lossIn(2), Ranks.lossIn(3)}) {
                        assertThat(search.probe(board, target) >= target)
                                .as("%s", game)
                                .isEqualTo(rank >= target);
                    }
                    changed += rank == Minimax.rank(Minimax.withoutDetours(game).board(), 4) ? 0 : 1;
                }
            }
        }
        assertThat(changed).isPositive();
    }

    private static int rank(BoardSearch search, Board board) {
        Narrowing narrowing = new Narrowing(search, board);
        narrowing.proceed(Long.MAX_VALUE);
        assertThat(narrowing.lower()).isEqualTo(narrowing.upper());
        return narrowing.lower();
    }

    private static boolean winsAtOnce(Board board) {
        return board.legalMoves().stream().anyMatch(board::wins);
    }

    private static List<Move> safeDrops(Board board) {
        return moves(board, move -> move.isDrop() && !winsAtOnce(board.play(move)));
    }

    private static List<Move> moves(Board board, Predicate<Move> test) {
        return board.legalMoves().stream().filter(test).toList();
    }

    private static int code(Move move) {
        return move.column() + (move.isPop() ? ColumnNode.POP : 0);
    }

    private static int set(List<Move> moves) {
        return moves.stream().mapToInt(move -> 1 << code(move)).sum();
    }

    private static final class Packed {
        final Packing packing;
        final long mover;
        final long enemy;
        final long occupied;
        final long threats;
        final long enemyThreats;
        final int free;

        Packed(Packing packing, Board board) {
            Side side = board.toMove();
            this.packing = packing;
            mover = packing.discs(board, side);
            enemy = packing.discs(board, side.other());
            occupied = mover | enemy;
            threats = packing.threats(mover, occupied);
            enemyThreats = packing.threats(enemy, occupied);
            free = board.rules().cells() - board.discCount();
        }

        long cells(List<Hole> holes) {
            return holes.stream()
                    .mapToLong(hole -> 1L << (hole.column() * packing.across + hole.row()))
                    .reduce(0, (one, other) -> one | other);
        }
    }
}
