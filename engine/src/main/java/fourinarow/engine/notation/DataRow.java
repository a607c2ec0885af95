package fourinarow.engine.notation;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import java.util.List;

/** A board on one line, as data sets and programs write it: UCI's, Kaggle's, PettingZoo's planes, or FEN. */
final class DataRow {
    /** Three columns hold no more moves than this, so a longer run of three symbols is meant as a board. */
    private static final int THREE_COLUMNS = 3 * Cell.ROWS;

    private DataRow() {}

    /** The ways in which the line may be meant, each as cells row by row from the top; none if it is no such row. */
    static List<String> layouts(String line) {
        if (Text.count(line, "/") == Cell.ROWS - 1 && !line.contains(":")) {
            return List.of(ofFen(Text.words(line, " ").get(0)));
        }
        int named = line.indexOf("board");
        int open = named < 0 ? -1 : line.indexOf('[', named);
        if (open >= 0) {
            String array = Text.split(line.substring(open), ":}").get(0);
            return List.of(ofArray(array.substring(0, array.lastIndexOf(']') + 1)));
        }
        String cells = line.length() <= THREE_COLUMNS ? "" : symbols(line);
        if (cells.length() <= THREE_COLUMNS) {
            return List.of();
        } else if (Text.isMadeOf(cells, "012") || (line.startsWith("[") && Text.isMadeOf(cells, Grid.SYMBOLS))) {
            return List.of(ofArray(line));
        } else if (cells.length() == Position.CELLS && cells.contains(".") && Text.isMadeOf(cells, "xory.")) {
            return List.of(cells, byRows(cells));
        }
        int label = 0;
        while (label < cells.length() && Text.isIn(cells.charAt(label), "xob")) {
            label++;
        }
        return label <= THREE_COLUMNS
                ? List.of()
                : List.of(label == Position.CELLS ? byRows(cells) : cells.substring(0, label));
    }

    /** The length of the innermost array tells rows from columns, and both from two planes. */
    private static String ofArray(String array) {
        String cells = symbols(array);
        int innermost = symbols(Text.split(array, "]").get(0)).length();
        if (cells.length() == 2 * Position.CELLS && array.startsWith("[[[")) {
            return ofPlanes(cells, innermost == 2);
        }
        return cells.length() == Position.CELLS && innermost == Cell.ROWS ? byRows(cells) : cells;
    }

    /** The first plane has the discs of the side to move. */
    private static String ofPlanes(String bits, boolean interleaved) {
        StringBuilder cells = new StringBuilder();
        for (int i = 0; i < Position.CELLS; i++) {
            int own = bits.charAt(interleaved ? 2 * i : i) - '0';
            int other = bits.charAt(interleaved ? 2 * i + 1 : Position.CELLS + i) - '0';
            cells.append(own + 2 * other);
        }
        return cells.toString();
    }

    /** A digit is so many empty cells. */
    private static String ofFen(String rows) {
        StringBuilder cells = new StringBuilder();
        for (char c : Text.without(rows, "/").toCharArray()) {
            cells.append(Text.isIn(c, MoveList.DIGITS) ? ".".repeat(c - '0') : String.valueOf(c));
        }
        return cells.toString();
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
