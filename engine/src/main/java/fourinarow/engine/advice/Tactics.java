package fourinarow.engine.advice;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import java.util.List;
import java.util.function.Predicate;

/** What the side to move can see without a search. Each list is the caller's own, in the order of the legal moves. */
public final class Tactics {
    private Tactics() {}

    /** The drops and pops that win at once. */
    public static List<Move> wins(Board board) {
        return moves(board, board::wins);
    }

    /** The drops and pops with which the other side threatens to win. */
    public static List<Move> dangers(Board board) {
        return wins(board.passed());
    }

    /** The drops into a hole where the other side would complete a line next. No drop blocks a pop. */
    public static List<Move> blocks(Board board) {
        return moves(board.passed(), move -> move.isDrop() && board.passed().wins(move));
    }

    /** The drops that would not land directly under a threat of the other side. */
    public static List<Move> notUnderThreat(Board board) {
        return moves(board, move -> move.isDrop() && !isUnderThreat(board, move.column()));
    }

    /** The moves that are {@linkplain #isSafe safe}. */
    public static List<Move> safeMoves(Board board) {
        return moves(board, move -> isSafe(board, move));
    }

    /** Whether the other side has not won after a move, and cannot win at once. */
    public static boolean isSafe(Board board, Move move) {
        Board after = board.play(move);
        return after.outcome().orElse(Outcome.DRAW) != Outcome.winFor(after.toMove())
                && wins(after).isEmpty();
    }

    /**
     * The move to show for a side that has no safe one: a block if there is any, and else one that leaves the other side
     * to make its line itself. The game must not be over.
     */
    public static Move lastStand(Board board) {
        List<Move> moves = blocks(board);
        moves.addAll(moves(board, move -> !board.play(move).isOver()));
        moves.addAll(board.legalMoves());
        return moves.get(0);
    }

    private static boolean isUnderThreat(Board board, int column) {
        int row = board.height(column) + 1;
        return row < board.rules().height()
                && board.completesLine(new Hole(column, row), board.toMove().other());
    }

    private static List<Move> moves(Board board, Predicate<Move> wanted) {
        List<Move> moves = board.legalMoves();
        moves.removeIf(move -> !wanted.test(move));
        return moves;
    }
}
