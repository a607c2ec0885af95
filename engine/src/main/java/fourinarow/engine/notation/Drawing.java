package fourinarow.engine.notation;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lines of a drawn board. */
final class Drawing {
    static final String RED = "🔴";
    static final String YELLOW = "🟡";
    static final String WHITE = "⚪";

    private static final int WIDTH = Column.ALL.size();
    private static final List<String> COLUMN_NAMES = List.of("1234567", "0123456", "abcdefg");
    private static final List<String> ROW_NUMBERS = List.of("654321", "543210", "123456", "012345");

    /** Other ways to write a cell, each followed by its symbol. */
    private static final String[] SPELLINGS = {
        "-1",
        "2",
        RED,
        "r",
        "🟥",
        "r",
        ":red_circle:",
        "r",
        YELLOW,
        "y",
        "🟨",
        "y",
        "🔵",
        "y",
        "🟦",
        "y",
        ":yellow_circle:",
        "y",
        ":large_yellow_circle:",
        "y",
        ":blue_circle:",
        "y",
        ":large_blue_circle:",
        "y",
        WHITE,
        ".",
        "⚫",
        ".",
        "⬜",
        ".",
        "⬛",
        ".",
        "·",
        ".",
        ":white_circle:",
        ".",
        ":black_circle:",
        ".",
        "[ ]",
        "."
    };

    private Drawing() {}

    /** Whether the line holds nothing: it is blank, a border, or a spreadsheet's empty row. */
    static boolean isBorder(String line) {
        if (isBlankRow(line) || isUnderscores(line)) {
            return false;
        }
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            boolean boxDrawing = c >= '─' && c <= '╿';
            if (!boxDrawing && !Text.isIn(c, " +-=_|,;:")) {
                return false;
            }
        }
        return true;
    }

    /** Seven apart: an empty row, or a border. */
    static boolean isUnderscores(String line) {
        return Text.count(line, "_") == WIDTH && Text.isMadeOf(line, "_ |") && !line.contains("__");
    }

    static boolean namesColumns(String line) {
        return COLUMN_NAMES.contains(symbols(line));
    }

    /** Whether the line can be nothing but a row of a board, even if it has a cell too many or too few. */
    static boolean isRow(String line) {
        String cells = Text.without(symbols(line), MoveList.DIGITS);
        return cells.length() >= WIDTH - 2 && cells.length() <= WIDTH + 2 && Text.isMadeOf(cells, Grid.SYMBOLS);
    }

    /** The 42 symbols, if these lines are a board. */
    static Optional<String> cells(List<String> lines) {
        List<String> rows = new ArrayList<>();
        for (String line : lines) {
            String row = symbols(line);
            if (row.length() < WIDTH || row.length() > WIDTH + 2) {
                return Optional.empty();
            }
            rows.add(row);
        }
        dropRowNumbers(rows, true);
        dropRowNumbers(rows, false);
        String drawn = String.join("", rows);
        // A board has one sign for an empty cell. An e is that only beside discs, since it is a column too.
        boolean hasDiscs = Text.count(drawn, "xory") > 0;
        String cells = drawn.contains(".") || drawn.contains("0")
                ? drawn
                : drawn.replace('_', '.').replace(hasDiscs ? 'e' : '.', '.');
        boolean board = cells.length() == Cell.ROWS * WIDTH;
        return board && Text.isMadeOf(cells, Grid.SYMBOLS) ? Optional.of(cells) : Optional.empty();
    }

    private static void dropRowNumbers(List<String> rows, boolean left) {
        StringBuilder edge = new StringBuilder();
        for (String row : rows) {
            edge.append(row.length() > WIDTH ? row.charAt(left ? 0 : row.length() - 1) : ' ');
        }
        if (ROW_NUMBERS.contains(edge.toString())) {
            rows.replaceAll(row -> left ? row.substring(1) : row.substring(0, row.length() - 1));
        }
    }

    private static boolean isBlankRow(String line) {
        return Text.count(line, "|") == WIDTH + 1 && Text.isMadeOf(line, "| ");
    }

    /** One character for each cell and row number. */
    private static String symbols(String line) {
        String row = Text.wholeNumbers(line);
        for (int i = 0; i < SPELLINGS.length; i += 2) {
            row = row.replace(SPELLINGS[i], SPELLINGS[i + 1]);
        }
        row = Text.without(row, " ,;:[]");
        // Between bars, an empty cell may be left blank.
        if (Text.count(row, "|") == WIDTH + 1) {
            row = row.replace("||", "|.|").replace("||", "|.|");
        }
        return Text.without(row, "|");
    }
}
