package fourinarow.engine.notation;

import static fourinarow.engine.notation.CellSigns.WIDTH;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Position;
import java.util.ArrayList;
import java.util.List;

/** The rows of a drawn board, each as its {@link CellSigns}. */
final class Drawing {
    private static final List<String> COLUMN_NAMES = List.of("123456789", "012345678", "abcdefghi");
    private static final List<String> ROW_NUMBERS = List.of("654321", "543210", "123456", "012345");
    /** Signs that no list of moves has. */
    private static final String DRAWN = ".xoryKB?";
    /** So many cells may be wrong or missing, or so many rows, in what still looks like a board. */
    private static final int SLIPS = 2;

    private Drawing() {}

    /** Whether the line holds nothing: it is blank, a border, or a spreadsheet's empty row. */
    static boolean isBorder(String line, String signs) {
        boolean strokes =
                line.chars().allMatch(c -> (c >= '─' && c <= '╿') || Text.isIn((char) c, "+-=_|,;:" + Text.BLANKS));
        return strokes && !isRule(signs) && !signs.equals(".".repeat(WIDTH));
    }

    /** Seven dashes or underscores: an empty row, or a border. */
    static boolean isRule(String row) {
        return row.length() == WIDTH && (Text.isMadeOf(row, "-") || Text.isMadeOf(row, "_"));
    }

    /** A board of another width counts too, so that its footer is no game. */
    static boolean namesColumns(String row) {
        String names = Text.without(row, "?-");
        return names.length() >= WIDTH - 1 && COLUMN_NAMES.stream().anyMatch(all -> all.startsWith(names));
    }

    /** Whether the row may be the one at {@code index}, from 0, of a block that opens with {@code top}. */
    static boolean continues(String top, String row, int index) {
        boolean missing = index > 0 && index < Cell.ROWS;
        boolean fits = isRow(row) || (missing && row.length() == top.length() && !namesColumns(row));
        return fits
                && (Text.isNumber(top)
                        ? 2 * Text.count(row, Text.DIGITS) > row.length()
                        : missing || !Text.isNumber(row));
    }

    /** Whether the block is meant as a board, even a faulty one, and not as so many games. */
    static boolean isBoard(List<String> block) {
        String cells = String.join("", withoutNumbers(block));
        boolean marked = Text.count(cells, "0xory") > 0 || block.stream().anyMatch(Drawing::isRule);
        return block.stream().anyMatch(row -> isDiscs(row) || Text.count(row, DRAWN) >= WIDTH - SLIPS)
                || (block.size() > 1 && block.contains("0".repeat(WIDTH)))
                || (block.size() >= Cell.ROWS - SLIPS
                        && marked
                        && cells.length() - Text.count(cells, CellSigns.ALL) <= SLIPS)
                || (block.size() == Cell.ROWS && cells.length() == Position.CELLS && Text.isMadeOf(cells, "12e"));
    }

    /** Whether a line above the columns' names is the last row of a board in unknown signs, and no game or title. */
    static boolean mayEnd(String line, String belowNames) {
        return Text.words(line, Text.BLANKS + ",|").size() >= WIDTH
                && Text.count(line, "34567") <= 1
                && !Text.isMadeOf(CellSigns.of(line), Text.DIGITS + Text.LETTERS + "-")
                && !isRow(belowNames);
    }

    /** Row by row from the top; nothing unless they are six rows of seven. */
    static String board(List<String> block) {
        List<String> rows = withoutNumbers(block);
        return rows.stream().allMatch(row -> row.length() == WIDTH) ? String.join("", rows) : "";
    }

    private static boolean isRow(String row) {
        int unknown = row.length() - Text.count(row, CellSigns.ALL + "?");
        int letters = row.length() - Text.count(row, CellSigns.ALL + "?" + Text.DIGITS);
        return isDiscs(row)
                || (row.length() >= WIDTH - SLIPS
                        && row.length() <= WIDTH + 2 * SLIPS
                        && unknown <= SLIPS
                        && letters <= 1);
    }

    /** What is left of a row whose empty cells are blank. */
    private static boolean isDiscs(String row) {
        return !row.isEmpty() && row.length() <= WIDTH && Text.isMadeOf(row, "xory");
    }

    private static List<String> withoutNumbers(List<String> block) {
        return withoutNumbers(withoutNumbers(block, true), false);
    }

    private static List<String> withoutNumbers(List<String> block, boolean left) {
        StringBuilder edge = new StringBuilder();
        List<String> rest = new ArrayList<>();
        for (String row : block) {
            if (row.length() <= WIDTH) {
                return block;
            }
            edge.append(row.charAt(left ? 0 : row.length() - 1));
            rest.add(left ? row.substring(1) : row.substring(0, row.length() - 1));
        }
        return ROW_NUMBERS.contains(edge.toString()) ? rest : block;
    }
}
