package fourinarow.engine.notation;

import static fourinarow.engine.notation.CellSigns.WIDTH;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Position;
import java.util.List;
import java.util.Optional;

/**
 * A board on one line, as data sets and programs write it: UCI's, Kaggle's, PettingZoo's planes, or FEN.
 *
 * @param layouts the ways in which it may be meant, each as {@link CellSigns} row by row from the top
 * @param secondToMove whether it says that the side which usually comes second is to move
 */
record DataRow(List<String> layouts, boolean secondToMove) {
    /** Three columns hold no more moves than this, so more of a board's signs are meant as a board. */
    private static final int THREE_COLUMNS = 3 * Cell.ROWS;

    private static final List<String> MISSHAPEN = List.of("");

    /** Empty unless the line looks like a board, even a faulty one. */
    static Optional<DataRow> of(String line) {
        List<String> words = Text.words(line, Text.BLANKS + ",:{}");
        if (Text.count(line, "/") == Cell.ROWS - 1 && !line.contains(":")) {
            return Optional.of(new DataRow(ofFen(words.get(0)), isSecond(words, 0)));
        }
        int open = line.contains("board") ? line.indexOf('[', line.indexOf("board")) : -1;
        if (open >= 0) {
            String array = Text.split(line.substring(open), ":}").get(0);
            boolean alone = words.indexOf("board") == words.lastIndexOf("board");
            return Optional.of(new DataRow(
                    alone ? layouts(array.substring(0, array.lastIndexOf(']') + 1)) : MISSHAPEN,
                    isSecond(words, Math.max(words.indexOf("mark"), words.indexOf("current_player")))));
        }
        String signs = CellSigns.of(line);
        int known = Text.count(signs, CellSigns.ALL);
        boolean board = known > THREE_COLUMNS && 3 * known > 2 * signs.length() && !line.startsWith("1.");
        return board || Text.count(line, CellSigns.IN_EMOJI) >= WIDTH
                ? Optional.of(new DataRow(layouts(line), false))
                : Optional.empty();
    }

    private static boolean isSecond(List<String> words, int name) {
        return name >= 0 && name + 1 < words.size() && List.of("2", "o", "y").contains(words.get(name + 1));
    }

    /** Inner arrays or groups tell rows from columns. Without them, UCI's signs go by columns, and Kaggle's by rows. */
    private static List<String> layouts(String line) {
        String signs = CellSigns.of(line);
        List<Integer> groups = Text.split(line, Text.count(line, "]") > 1 ? "]" : " ,").stream()
                .map(group -> CellSigns.of(group).length())
                .filter(size -> size > 0)
                .distinct()
                .toList();
        String labelled = signs.substring(0, Math.min(signs.length(), Position.CELLS));
        if (signs.length() == 2 * Position.CELLS
                && Text.isMadeOf(signs, "01")
                && Text.without(line, " ").startsWith("[[[")) {
            return List.of(ofPlanes(signs, groups.equals(List.of(2))));
        } else if (labelled.length() == Position.CELLS && Text.isMadeOf(labelled, "xob") && groups.get(0) != WIDTH) {
            boolean oneLabel = signs.length() == Position.CELLS || !Text.isIn(signs.charAt(Position.CELLS), "xob");
            return oneLabel ? List.of(byRows(labelled)) : MISSHAPEN;
        } else if (signs.length() != Position.CELLS || (groups.size() > 1 && Text.count(line, "]") > 1)) {
            return MISSHAPEN;
        } else if (groups.equals(List.of(Cell.ROWS))) {
            return List.of(byRows(signs));
        }
        boolean kaggle = Text.isNumber(signs) && new Grid(signs, false).isLegal();
        return kaggle || groups.equals(List.of(WIDTH)) ? List.of(signs) : List.of(signs, byRows(signs));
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
    private static List<String> ofFen(String fen) {
        String rows = fen;
        for (int empty = 1; empty <= WIDTH; empty++) {
            rows = rows.replace(Integer.toString(empty), ".".repeat(empty));
        }
        return List.of(Drawing.board(Text.split(rows, "/")));
    }

    /** From the order a1, a2 … g6 to rows from the top. */
    private static String byRows(String byColumns) {
        StringBuilder rows = new StringBuilder();
        for (int cell = 0; cell < Position.CELLS; cell++) {
            rows.append(byColumns.charAt(cell % WIDTH * Cell.ROWS + Cell.ROWS - 1 - cell / WIDTH));
        }
        return rows.toString();
    }
}
