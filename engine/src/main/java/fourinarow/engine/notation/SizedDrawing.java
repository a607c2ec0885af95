package fourinarow.engine.notation;

import fourinarow.engine.rules.Rules;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Tells the drawn boards of a game that is not the classic one from its lists of moves. */
final class SizedDrawing {
    private static final List<String> COLUMN_NAMES = List.of("123456789", "012345678", "abcdefghi");
    private static final List<String> ROW_NUMBERS = List.of("123456789", "012345678", "987654321", "876543210");
    /** Signs that no list of moves has. */
    private static final String DRAWN = "xoryKB_";
    /** So many boards may stand one under another with nothing between them. */
    private static final int MOST_BOARDS = 100;

    private record Row(int line, String text, String signs) {}

    private final Rules rules;

    SizedDrawing(Rules rules) {
        this.rules = rules;
    }

    /** Hands over each board as one text, and each other line that holds something. */
    void cut(Iterator<String> lines, BiConsumer<Integer, String> each) {
        List<Row> block = new ArrayList<>();
        for (int line = 1; lines.hasNext(); line++) {
            String text = lines.next();
            String plain = text.length() > Notation.MAX_LENGTH ? text : CellSigns.withoutCodes(Text.plain(text));
            Row row = new Row(line, plain, CellSigns.of(plain));
            if (!plain.isEmpty() && isBorder(row)) {
                continue;
            }
            boolean joins = isRow(row.signs) || namesColumns(row.signs);
            if (!joins || block.size() == MOST_BOARDS * rules.height()) {
                handOver(block, each);
            }
            if (joins) {
                block.add(row);
            } else if (!plain.isEmpty()) {
                each.accept(line, text);
            }
        }
        handOver(block, each);
    }

    /** The signs of a text that {@link #cut} gave, row by row; empty if it is no board, and "" if one of another size. */
    Optional<String> cells(String text) {
        List<String> rows = Text.lines(text).stream()
                .map(row -> CellSigns.of(Text.plain(row)))
                .toList();
        if (rows.size() == 1) {
            // All cells on one line, as in Kaggle's arrays. No game is so long with only two columns, unless it has
            // pops.
            String signs = rows.get(0);
            boolean board = Text.isMadeOf(signs, CellSigns.ALL)
                    && (Text.count(signs, DRAWN) > 0 || signs.contains("..") || signs.length() > 3 * rules.height());
            return Optional.of(signs.length() == rules.cells() ? signs : "").filter(cells -> board);
        }
        List<String> bare = withoutNumbers(rows);
        boolean fits = bare.size() == rules.height() && bare.stream().allMatch(row -> row.length() == rules.width());
        return Optional.of(fits ? String.join("", bare) : "");
    }

    private void handOver(List<Row> block, BiConsumer<Integer, String> each) {
        List<Row> rows = block.stream().filter(row -> !namesColumns(row.signs)).toList();
        if (!isBoard(rows)) {
            block.forEach(row -> each.accept(row.line, row.text));
        } else {
            int size = rows.size() % rules.height() == 0 ? rules.height() : rows.size();
            for (int top = 0; top < rows.size(); top += size) {
                List<String> texts =
                        rows.subList(top, top + size).stream().map(Row::text).toList();
                each.accept(rows.get(top).line, String.join("\n", texts));
            }
        }
        block.clear();
    }

    /** In digits alone, rows of 0, 1 and 2 are a board if there are enough, all as long. */
    private static boolean isBoard(List<Row> rows) {
        return rows.stream().anyMatch(row -> Text.count(row.signs, DRAWN) > 0 || row.signs.contains(".."))
                || (rows.size() >= Rules.MIN_SIZE
                        && rows.stream()
                                        .map(row -> row.signs.length())
                                        .distinct()
                                        .count()
                                == 1);
    }

    /** Perhaps with its number, or with one slip. */
    private static boolean isRow(String signs) {
        return signs.length() >= Rules.MIN_SIZE - 1
                && signs.length() <= Rules.MAX_SIZE + 2
                && Text.count(signs, CellSigns.ALL) >= signs.length() - 1
                && NamedMoves.of(signs).isEmpty();
    }

    /** A row of dashes is an empty one if it is as wide as the board. */
    private boolean isBorder(Row row) {
        boolean empty = row.signs.length() == rules.width() && Text.isMadeOf(row.signs, "-_");
        return !empty && Drawing.isBorder(row.text, "");
    }

    private static boolean namesColumns(String signs) {
        return signs.length() >= Rules.MIN_SIZE && COLUMN_NAMES.stream().anyMatch(all -> all.startsWith(signs));
    }

    private List<String> withoutNumbers(List<String> rows) {
        StringBuilder edge = new StringBuilder();
        rows.stream().filter(row -> row.length() == rules.width() + 1).forEach(row -> edge.append(row.charAt(0)));
        boolean numbered = edge.length() == rows.size()
                && ROW_NUMBERS.stream().anyMatch(numbers -> numbers.contains(edge.toString()));
        return numbered ? rows.stream().map(row -> row.substring(1)).toList() : rows;
    }
}
