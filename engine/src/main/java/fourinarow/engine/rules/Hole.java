package fourinarow.engine.rules;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;

/**
 * A cell of any board, named a1 to i9 from the bottom left.
 *
 * @param column from 0 at the left
 * @param row from 0 at the bottom
 */
public record Hole(int column, int row) {
    /** Refuses what is on no board. */
    public Hole {
        if (column < 0 || column >= Rules.MAX_SIZE || row < 0 || row >= Rules.MAX_SIZE) {
            throw new IllegalArgumentException("no hole in column " + column + ", row " + row);
        }
    }

    /** The same place as a cell of the classic board. */
    public static Hole of(Cell cell) {
        return new Hole(cell.column().index(), cell.row() - 1);
    }

    /**
     * This place on the classic board.
     *
     * @throws IllegalArgumentException if it has none such
     */
    public Cell cell() {
        return new Cell(Column.of(column + 1), row + 1);
    }

    /** The move that drops a disc into its column. */
    public Move drop() {
        return Move.drop(column);
    }

    /** What players call its row: 1 at the bottom. */
    public int rowNumber() {
        return row + 1;
    }

    /** Its name, such as {@code d1}. */
    @Override
    public String toString() {
        return (char) ('a' + column) + Integer.toString(row + 1);
    }
}
