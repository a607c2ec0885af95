package fourinarow.engine.game;

import fourinarow.engine.bits.Bits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The discs on the board, whatever order they came in. Only legal play makes one. */
public final class Position {
    /** The number of holes. */
    public static final int CELLS = 42;

    /** The empty board. */
    public static final Position EMPTY = new Position(0, 0, 0);

    private final long red;
    private final long yellow;
    // Kept, not worked out each time: they are asked for constantly, and in JavaScript a long is slow.
    private final int discCount;
    private final boolean won;

    private Position(long red, long yellow, int discCount) {
        this.red = red;
        this.yellow = yellow;
        this.discCount = discCount;
        won = Bits.hasFour(discCount % 2 == 1 ? red : yellow);
    }

    /** Whose disc is next. */
    public Side toMove() {
        return Side.toMoveAfter(discCount());
    }

    /** The discs on the board. */
    public int discCount() {
        return discCount;
    }

    /** The discs that one side has dropped. */
    public int discCount(Side side) {
        return Long.bitCount(discs(side));
    }

    /** Whose disc is in a cell, if anyone's. */
    public Optional<Side> at(Cell cell) {
        long bit = cell.bit();
        return (occupied() & bit) == 0 ? Optional.empty() : Optional.of((red & bit) != 0 ? Side.RED : Side.YELLOW);
    }

    /** The discs in a column. */
    public int height(Column column) {
        return Long.bitCount(occupied() & Bits.column(column.index()));
    }

    /** Where a disc dropped in a column would land; empty if the column is full. */
    public Optional<Cell> landing(Column column) {
        int height = height(column);
        return height == Cell.ROWS ? Optional.empty() : Optional.of(new Cell(column, height + 1));
    }

    /** Whether the game goes on and the column has room. */
    public boolean canPlay(Column column) {
        return !won && (occupied() & Bits.column(column.index())) != Bits.column(column.index());
    }

    /** The columns that can be played, from the left. */
    public List<Column> legalMoves() {
        List<Column> legal = new ArrayList<>(Column.ALL);
        legal.removeIf(column -> !canPlay(column));
        return legal;
    }

    /**
     * The position after the side to move drops a disc.
     *
     * @throws IllegalArgumentException unless {@link #canPlay}
     */
    public Position play(Column column) {
        if (!canPlay(column)) {
            throw new IllegalArgumentException("column " + column.number() + " cannot be played");
        }
        long disc = Bits.playable(occupied()) & Bits.column(column.index());
        return toMove() == Side.RED
                ? new Position(red | disc, yellow, discCount + 1)
                : new Position(red, yellow | disc, discCount + 1);
    }

    /** Whether a side has a line or the board is full. */
    public boolean isOver() {
        return won || discCount == CELLS;
    }

    /** Empty while the game goes on. */
    public Optional<Outcome> outcome() {
        if (won) {
            return Optional.of(Outcome.winFor(toMove().other()));
        }
        return discCount == CELLS ? Optional.of(Outcome.DRAW) : Optional.empty();
    }

    /** All of the winner's lines; none unless the game is won. */
    public List<Line> winningLines() {
        return Line.in(discs(toMove().other()));
    }

    /** The free cells, playable or not, where one more disc of {@code side} would make four. */
    public List<Cell> threats(Side side) {
        return Cell.in(Bits.threats(discs(side), occupied()));
    }

    /** The same position with left and right swapped. */
    public Position mirror() {
        return new Position(Bits.mirror(red), Bits.mirror(yellow), discCount);
    }

    /** One side's discs as a bitboard; see {@link Cell#bit}. */
    public long discs(Side side) {
        return Objects.requireNonNull(side) == Side.RED ? red : yellow;
    }

    /** All discs as a bitboard; see {@link Cell#bit}. */
    public long occupied() {
        return red | yellow;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that && red == that.red && yellow == that.yellow;
    }

    @Override
    public int hashCode() {
        // The sum is unique to the position; the odd multiplier spreads it over the upper half.
        return (int) (((red + occupied()) * 0x9E3779B97F4A7C15L) >>> 32);
    }

    /** Six lines of {@code R}, {@code Y} and {@code .}, top row first. */
    @Override
    public String toString() {
        StringBuilder board = new StringBuilder();
        for (int row = Cell.ROWS; row >= 1; row--) {
            for (Column column : Column.ALL) {
                long bit = new Cell(column, row).bit();
                board.append((red & bit) != 0 ? 'R' : (yellow & bit) != 0 ? 'Y' : '.');
            }
            board.append('\n');
        }
        return board.toString();
    }
}
