package fourinarow.engine.slate;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** A set of moves is an int: from its lowest bit the nine drops, the nine pops and the draw. A move is a set of one. */
public final class Moves {
    /** The shift that turns drops into the pops of the same columns. */
    public static final int POP = Rules.MAX_SIZE;

    public static final int DROPS = (1 << POP) - 1;
    public static final int DRAW = 1 << (2 * POP);
    public static final int ALL = 2 * DRAW - 1;

    private static final Move[] BY_BIT = new Move[2 * POP + 1];

    static {
        for (int column = 0; column < POP; column++) {
            BY_BIT[column] = Move.drop(column);
            BY_BIT[POP + column] = Move.pop(column);
        }
        BY_BIT[2 * POP] = Move.DRAW;
    }

    private Moves() {}

    public static int of(Move move) {
        return move.isDrop() ? 1 << move.column() : move.isPop() ? 1 << (POP + move.column()) : DRAW;
    }

    public static int of(List<Move> moves) {
        int set = 0;
        for (Move move : moves) {
            set |= of(move);
        }
        return set;
    }

    /** The first of a set that is not empty. */
    public static Move first(int moves) {
        return BY_BIT[Integer.numberOfTrailingZeros(moves)];
    }

    public static List<Move> in(int moves) {
        List<Move> list = new ArrayList<>();
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            list.add(first(rest));
        }
        return list;
    }

    /** The legal ones of {@link #centreFirst(Rules)}. */
    public static List<Move> centreFirst(Board board) {
        List<Move> moves = centreFirst(board.rules());
        moves.removeIf(move -> !board.canPlay(move));
        return moves;
    }

    /** Every move that the rules know: the drops from the centre outwards, the pops likewise, and the draw. */
    public static List<Move> centreFirst(Rules rules) {
        List<Move> moves = new ArrayList<>();
        rules.centreFirst().forEach(column -> moves.add(Move.drop(column)));
        if (rules.popOut()) {
            rules.centreFirst().forEach(column -> moves.add(Move.pop(column)));
            moves.add(Move.DRAW);
        }
        return moves;
    }
}
