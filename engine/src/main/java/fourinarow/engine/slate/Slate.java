package fourinarow.engine.slate;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A board that changes in place and always knows its threats. Moves and sets of them are those of {@link Moves}. Holes
 * are the words of its {@link Layout}, or for one column an int with the bottom row in bit 0.
 */
public final class Slate {
    private final Rules rules;
    private final Layout layout;
    private final boolean wide;
    private final long[] bottom;
    private final List<Board> repeated;
    private final int[] heights;
    private final Threats red;
    private final Threats yellow;
    private boolean redMoves;
    /** The drops for which there is room. */
    private int open;

    private @Nullable Outcome outcome;

    public Slate(Board board) {
        this(board.rules(), board.toMove(), board.repeated(), Sight.FULL);
        outcome = board.outcome().orElse(null);
        for (int column = 0; column < heights.length; column++) {
            fill(column, board.discs(Side.RED, column), board.discs(Side.YELLOW, column));
        }
    }

    private Slate(Rules rules, Side toMove, List<Board> repeated, Sight sight) {
        this.rules = rules;
        this.repeated = repeated;
        layout = Layout.of(rules);
        wide = layout.isWide();
        bottom = layout.bottom;
        heights = new int[rules.width()];
        red = new Threats(layout, sight);
        yellow = new Threats(layout, sight);
        redMoves = toMove == Side.RED;
    }

    /** A copy of an unfinished game, in which only some kinds of line count. */
    public Slate seenWith(Sight sight) {
        Slate seen = new Slate(rules, toMove(), repeated, sight);
        for (int column = 0; column < heights.length; column++) {
            seen.fill(column, red.column(column), yellow.column(column));
        }
        return seen;
    }

    public Rules rules() {
        return rules;
    }

    public Side toMove() {
        return redMoves ? Side.RED : Side.YELLOW;
    }

    /** Null while the game goes on. */
    public @Nullable Outcome outcome() {
        return outcome;
    }

    public int height(int column) {
        return heights[column];
    }

    /** A side's discs as a bitboard, in a classic game. */
    public long bits(Side side) {
        return of(side).discs(0);
    }

    /** Whether one more disc of a side, in a free hole, would make a line. */
    public boolean isThreat(Side side, int column, int row) {
        return (of(side).threats(layout.word(column)) & layout.bit(column, row)) != 0;
    }

    /** The holes of a column in which a side would have a line, if the column were popped. */
    public int linesAfterPop(Side side, int column) {
        Threats threats = of(side);
        int holes = layout.rows(threats.threats(layout.word(column)), column) & (threats.column(column) >> 1);
        // An upright line cannot be made so, since its other discs fall too.
        for (int rest = holes; rest != 0; rest &= rest - 1) {
            int row = Integer.numberOfTrailingZeros(rest);
            holes ^= threats.isGapAcross(column, row) ? 0 : 1 << row;
        }
        return holes;
    }

    public int legalMoves() {
        if (outcome != null) {
            return 0;
        }
        return rules.popOut() ? open | own().bottomRow() << Moves.POP | (open == 0 ? Moves.DRAW : 0) : open;
    }

    /** The moves with which a side would win at once, if it were to move in an unfinished game. */
    public int wins(Side side) {
        return dropsAt(of(side), 0) | (rules.popOut() ? winningPops(side) << Moves.POP : 0);
    }

    /** The drops after which the other side cannot win at once. Two threats cannot both be blocked, nor one pop. */
    public int safeDrops() {
        int dangers = wins(redMoves ? Side.YELLOW : Side.RED);
        return (dangers & (dangers - 1)) != 0 ? 0 : (dangers == 0 ? open : dangers & open) & ~dropsAt(other(), 1);
    }

    /** The moves after which the other side has not won, and cannot win at once. */
    public int safeMoves() {
        // Only trying shows what a pop does, and which drop draws by repetition.
        int safe = outcome == null ? safeDrops() : 0;
        for (int rest = legalMoves() & ~(repeated.isEmpty() ? Moves.DROPS : safe); rest != 0; rest &= rest - 1) {
            int move = Integer.lowestOneBit(rest);
            play(move);
            safe |= (outcome == null ? wins(toMove()) == 0 : outcome != Outcome.winFor(toMove())) ? move : 0;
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
        redMoves = !redMoves;
        if (rules.popOut() && !repeated.isEmpty() && repeated.stream().anyMatch(this::shows)) {
            outcome = Outcome.DRAW;
        }
    }

    /** Takes back the latest move, which is this one. */
    public void undo(int move) {
        redMoves = !redMoves;
        outcome = null;
        int column = Integer.numberOfTrailingZeros(move);
        if (column < Moves.POP) {
            own().undoAdd(column, --heights[column]);
            open |= move;
        } else if (move != Moves.DRAW) {
            column -= Moves.POP;
            own().undoReplace(column, own().column(column) << 1 | 1);
            other().undoReplace(column, other().column(column) << 1);
            measure(column);
        }
    }

    Threats own() {
        return redMoves ? red : yellow;
    }

    Threats other() {
        return redMoves ? yellow : red;
    }

    private void drop(int column) {
        int row = heights[column]++;
        open &= row + 1 == rules.height() ? ~(1 << column) : -1;
        if (isThreat(toMove(), column, row)) {
            outcome = Outcome.winFor(toMove());
        } else if (open == 0 && !rules.popOut()) {
            outcome = Outcome.DRAW;
        }
        own().add(column, row);
    }

    private void pop(int column) {
        if (linesAfterPop(toMove(), column) != 0) {
            outcome = Outcome.winFor(toMove());
        } else if (linesAfterPop(toMove().other(), column) != 0) {
            outcome = Outcome.winFor(toMove().other());
        }
        fill(column, red.column(column) >> 1, yellow.column(column) >> 1);
    }

    private void fill(int column, int redDiscs, int yellowDiscs) {
        red.replace(column, redDiscs);
        yellow.replace(column, yellowDiscs);
        measure(column);
    }

    private void measure(int column) {
        heights[column] = Integer.bitCount(red.column(column) | yellow.column(column));
        open = heights[column] == rules.height() ? open & ~(1 << column) : open | 1 << column;
    }

    private boolean shows(Board board) {
        boolean same = board.toMove() == toMove();
        for (int column = 0; same && column < heights.length; column++) {
            same = board.discs(Side.RED, column) == red.column(column)
                    && board.discs(Side.YELLOW, column) == yellow.column(column);
        }
        return same;
    }

    private int winningPops(Side side) {
        Threats threats = of(side);
        int columns = layout.columns(threats.threats(0) & (threats.discs(0) >>> 1), 0)
                | layout.columns(threats.threats(1) & (threats.discs(1) >>> 1), 1);
        int wins = 0;
        for (int rest = columns & threats.bottomRow(); rest != 0; rest &= rest - 1) {
            wins |= linesAfterPop(side, Integer.numberOfTrailingZeros(rest)) != 0 ? Integer.lowestOneBit(rest) : 0;
        }
        return wins;
    }

    /** The drops that would land so many rows below a threat. */
    private int dropsAt(Threats threats, int below) {
        return dropsAt(threats, below, 0) | (wide ? dropsAt(threats, below, 1) : 0);
    }

    private int dropsAt(Threats threats, int below, int word) {
        long landings = (red.discs(word) | yellow.discs(word)) + bottom[word];
        return layout.columns((threats.threats(word) >>> below) & landings, word) & open;
    }

    private Threats of(Side side) {
        return side == Side.RED ? red : yellow;
    }
}
