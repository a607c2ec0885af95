package fourinarow.engine.slate;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board that changes in place and always knows its threats. It has no {@code long}, which is slow in JavaScript. Moves
 * and sets of them are those of {@link Moves}, and holes are an int a column, with the bottom row in bit 0.
 */
public final class Slate {
    private final Rules rules;
    private final int width;
    private final int fullColumn;
    private final List<Board> repeated;
    private final int[] heights;
    private Threats own;
    private Threats other;
    private Side toMove;
    /** The drops for which there is room. */
    private int open;

    private @Nullable Outcome outcome;

    public Slate(Board board, Sight sight) {
        this(board.rules(), board.toMove(), board.repeated(), sight);
        outcome = board.outcome().orElse(null);
        for (int column = 0; column < width; column++) {
            fill(column, board.discs(toMove, column), board.discs(toMove.other(), column));
        }
    }

    private Slate(Rules rules, Side toMove, List<Board> repeated, Sight sight) {
        this.rules = rules;
        this.toMove = toMove;
        this.repeated = repeated;
        width = rules.width();
        fullColumn = (1 << rules.height()) - 1;
        heights = new int[width];
        own = new Threats(rules, sight);
        other = new Threats(rules, sight);
    }

    /** A copy of an unfinished game, in which only some kinds of line count. */
    public Slate seenWith(Sight sight) {
        Slate seen = new Slate(rules, toMove, repeated, sight);
        for (int column = 0; column < width; column++) {
            seen.fill(column, own.discs(column), other.discs(column));
        }
        return seen;
    }

    public Rules rules() {
        return rules;
    }

    public Side toMove() {
        return toMove;
    }

    /** Null while the game goes on. */
    public @Nullable Outcome outcome() {
        return outcome;
    }

    public int height(int column) {
        return heights[column];
    }

    public int discs(Side side, int column) {
        return of(side).discs(column);
    }

    /** The free holes, playable or not, in which one more disc of a side would make a line. */
    public int threats(Side side, int column) {
        return of(side).all(column) & fullColumn & -1 << heights[column];
    }

    /** The holes in which a side would have a line, if the column were popped. */
    public int linesAfterPop(Side side, int column) {
        return of(side).across(column) & discs(side, column) >> 1;
    }

    public int legalMoves() {
        if (outcome != null) {
            return 0;
        }
        return rules.popOut() ? open | pops(own) | (open == 0 ? Moves.DRAW : 0) : open;
    }

    /** The moves with which a side would win at once, if it were to move in an unfinished game. */
    public int wins(Side side) {
        int wins = dropsAt(of(side), 0);
        for (int column = 0; rules.popOut() && column < width; column++) {
            wins |= linesAfterPop(side, column) != 0 ? (discs(side, column) & 1) << (Moves.POP + column) : 0;
        }
        return wins;
    }

    /** The drops that would land directly under a threat of the other side. */
    public int underThreat() {
        return dropsAt(other, 1);
    }

    /** The drops after which the other side cannot win at once. Two threats cannot both be blocked, nor one pop. */
    public int safeDrops() {
        int dangers = wins(toMove.other());
        return (dangers & dangers - 1) != 0 ? 0 : (dangers == 0 ? open : dangers & open) & ~underThreat();
    }

    /** The moves after which the other side has not won, and cannot win at once. */
    public int safeMoves() {
        // Only trying shows what a pop does, and which drop draws by repetition.
        int safe = outcome == null ? safeDrops() : 0;
        for (int rest = legalMoves() & ~(repeated.isEmpty() ? Moves.DROPS : safe); rest != 0; rest &= rest - 1) {
            int move = Integer.lowestOneBit(rest);
            play(move);
            safe |= (outcome == null ? wins(toMove) == 0 : outcome != Outcome.winFor(toMove)) ? move : 0;
            undo(move);
        }
        return safe;
    }

    /** The move must be legal. */
    public void play(int move) {
        int column = Integer.numberOfTrailingZeros(move);
        if (column < Moves.POP) {
            drop(column);
        } else if (move == Moves.DRAW) {
            outcome = Outcome.DRAW;
        } else {
            pop(column - Moves.POP);
        }
        pass();
        for (int i = 0; i < repeated.size(); i++) {
            outcome = shows(repeated.get(i)) ? Outcome.DRAW : outcome;
        }
    }

    /** Takes back the latest move, which is this one. */
    public void undo(int move) {
        pass();
        outcome = null;
        int column = Integer.numberOfTrailingZeros(move);
        if (column < Moves.POP) {
            own.toggle(column, --heights[column]);
            open |= move;
        } else if (move != Moves.DRAW) {
            column -= Moves.POP;
            fill(column, own.discs(column) << 1 | 1, other.discs(column) << 1);
        }
    }

    private void drop(int column) {
        int row = heights[column]++;
        open &= row + 1 == rules.height() ? ~(1 << column) : -1;
        if ((own.all(column) >> row & 1) != 0) {
            outcome = Outcome.winFor(toMove);
        } else if (open == 0 && !rules.popOut()) {
            outcome = Outcome.DRAW;
        }
        own.toggle(column, row);
    }

    private void pop(int column) {
        if (linesAfterPop(toMove, column) != 0) {
            outcome = Outcome.winFor(toMove);
        } else if (linesAfterPop(toMove.other(), column) != 0) {
            outcome = Outcome.winFor(toMove.other());
        }
        fill(column, own.discs(column) >> 1, other.discs(column) >> 1);
    }

    private void fill(int column, int ownDiscs, int otherDiscs) {
        own.set(column, ownDiscs);
        other.set(column, otherDiscs);
        heights[column] = Integer.bitCount(ownDiscs | otherDiscs);
        open = heights[column] == rules.height() ? open & ~(1 << column) : open | 1 << column;
    }

    private void pass() {
        Threats mover = own;
        own = other;
        other = mover;
        toMove = toMove.other();
    }

    private boolean shows(Board board) {
        boolean same = board.toMove() == toMove;
        for (int column = 0; same && column < width; column++) {
            same = board.discs(toMove, column) == own.discs(column)
                    && board.discs(toMove.other(), column) == other.discs(column);
        }
        return same;
    }

    /** The drops that would land so many rows below a threat. */
    private int dropsAt(Threats threats, int below) {
        int drops = 0;
        for (int column = 0; column < width; column++) {
            drops |= ((threats.all(column) & fullColumn) >> (heights[column] + below) & 1) << column;
        }
        return drops;
    }

    private int pops(Threats threats) {
        int pops = 0;
        for (int column = 0; column < width; column++) {
            pops |= (threats.discs(column) & 1) << column;
        }
        return pops << Moves.POP;
    }

    private Threats of(Side side) {
        return side == toMove ? own : other;
    }
}
