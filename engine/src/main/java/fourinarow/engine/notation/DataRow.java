package fourinarow.engine.notation;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import java.util.Optional;

/** A board on one line, as the UCI Connect-4 data set and Kaggle's ConnectX have it. */
final class DataRow {
    /** Three columns hold no more moves than this, so a longer run of three symbols is meant as a board. */
    private static final int THREE_COLUMNS = 3 * Cell.ROWS;

    private DataRow() {}

    /** The cells, row by row from the top; empty if the line is no such row. */
    static Optional<String> cells(String line) {
        int named = line.indexOf("board");
        int open = named < 0 ? -1 : line.indexOf('[', named);
        if (open >= 0) {
            String array = Text.split(line.substring(open), ":}").get(0);
            return Optional.of(symbols(array.substring(0, array.lastIndexOf(']') + 1)));
        }
        String cells = symbols(line);
        if (cells.length() <= THREE_COLUMNS) {
            return Optional.empty();
        }
        if (Text.isMadeOf(cells, "012")) {
            return Optional.of(cells);
        }
        int label = 0;
        while (label < cells.length() && Text.isIn(cells.charAt(label), "xob")) {
            label++;
        }
        if (label <= THREE_COLUMNS) {
            return Optional.empty();
        }
        return Optional.of(label == Position.CELLS ? byRows(cells) : cells.substring(0, label));
    }

    private static String symbols(String text) {
        return Text.without(Text.wholeNumbers(text).replace("-1", "2"), " ,;[](){}");
    }

    /** From the order a1, a2 … g6 to rows from the top. */
    private static String byRows(String byColumns) {
        StringBuilder rows = new StringBuilder();
        for (int row = Cell.ROWS - 1; row >= 0; row--) {
            for (Column column : Column.ALL) {
                rows.append(byColumns.charAt(column.index() * Cell.ROWS + row));
            }
        }
        return rows.toString().replace('b', '.');
    }
}
