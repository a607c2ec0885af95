package fourinarow.engine.notation;

import fourinarow.engine.game.Cell;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Cuts lines into the games and boards that they hold, looking only a few lines ahead. */
final class Cutter {
    /** One plain line, or the lines of a drawing together with the signs of each. */
    record Piece(int line, String text, List<String> drawing) {}

    /** A line that holds something, made plain. */
    private record Row(int line, String text, String signs, boolean afterBlank) {}

    private static final Row END = new Row(0, "", "", false);
    /** No array needs more lines than this. It is a whole number of boards. */
    private static final int AHEAD = 17 * Cell.ROWS;

    private final Iterator<String> lines;
    private final List<Row> ahead = new ArrayList<>();
    private int linesRead;

    private Cutter(Iterator<String> lines) {
        this.lines = lines;
    }

    /** Titles at the top are left out. With nothing under it, a title is more likely a mistake, and is kept. */
    static void cut(Iterator<String> lines, Consumer<Piece> each) {
        Cutter cutter = new Cutter(lines);
        List<Piece> titles = new ArrayList<>();
        boolean atTop = true;
        while (cutter.row(0).line > 0) {
            if (!cutter.dropRules()) {
                Piece piece = cutter.next();
                atTop &= titles.size() < AHEAD && piece.drawing.isEmpty() && Prose.isTitle(piece.text);
                (atTop ? (Consumer<Piece>) titles::add : each).accept(piece);
            }
        }
        if (atTop) {
            titles.forEach(each);
        }
    }

    private Piece next() {
        int end = arrayEnd();
        List<String> block = block();
        if (end == 1 && Drawing.isBoard(block)) {
            List<String> board = block.size() % Cell.ROWS == 0 ? block.subList(0, Cell.ROWS) : block;
            end = top() + board.size();
            return take(top(), end, Drawing.namesColumns(row(end).signs) ? end + 1 : end, board);
        }
        if (end == 1 && Drawing.namesColumns(row(1).signs) && Drawing.mayEnd(row(0).text, row(2).signs)) {
            return take(0, 2, 2, List.of(row(0).signs));
        }
        while (end < AHEAD && MoveList.continues(row(end - 1).text, row(end).text)) {
            end++;
        }
        return take(0, end, end, List.of());
    }

    /** Drops the lines of seven dashes ahead if they are borders after all, and says so. */
    private boolean dropRules() {
        List<String> block = block();
        if (!Drawing.isBoard(block)) {
            return ahead.subList(0, 1).removeIf(row -> Drawing.isRule(row.signs));
        }
        List<String> others = block.stream().filter(row -> !Drawing.isRule(row)).toList();
        return others.size() >= Cell.ROWS
                && Text.count(String.join("", others), "-_") == 0
                && ahead.subList(top(), top() + block.size()).removeIf(row -> Drawing.isRule(row.signs));
    }

    private int top() {
        return Drawing.namesColumns(row(0).signs) ? 1 : 0;
    }

    /** The lines ahead that may be rows of boards. A blank line ends a board, unless its rows are parted by those too. */
    private List<String> block() {
        int top = top();
        List<String> block = new ArrayList<>();
        for (Row row = row(top);
                Drawing.continues(row(top).signs, row.signs, block.size());
                row = row(top + block.size())) {
            if (block.size() == AHEAD || (block.size() >= Cell.ROWS && row.afterBlank && !row(top + 1).afterBlank)) {
                break;
            }
            block.add(row.signs);
        }
        return block;
    }

    /** The row after the one that closes the first row's brackets; a bracket that is never closed joins nothing. */
    private int arrayEnd() {
        int open = 0;
        for (int end = 0; end < AHEAD; end++) {
            open += Text.count(row(end).text, "[{") - Text.count(row(end).text, "]}");
            if (open <= 0) {
                return end + 1;
            }
        }
        return 1;
    }

    private Piece take(int from, int to, int used, List<String> drawing) {
        List<String> texts = ahead.subList(from, to).stream().map(Row::text).toList();
        Piece piece = new Piece(ahead.get(0).line, String.join(drawing.isEmpty() ? " " : "\n", texts), drawing);
        ahead.subList(0, used).clear();
        return piece;
    }

    private Row row(int index) {
        boolean afterBlank = false;
        while (ahead.size() <= index && lines.hasNext()) {
            String line = lines.next();
            boolean tooLong = line.length() > Notation.MAX_LENGTH;
            String plain =
                    tooLong ? line : Prose.unwrapped(CellSigns.withoutCodes(Text.plain(CellSigns.withoutHashes(line))));
            String signs = tooLong ? "" : CellSigns.of(plain);
            linesRead++;
            if (tooLong || !Drawing.isBorder(plain, signs)) {
                // The space is all that tells the empty board's score from a move.
                String text = line.startsWith(" ") && Scores.isScore(plain) ? " " + plain : plain;
                ahead.add(new Row(linesRead, text, signs, afterBlank));
            }
            afterBlank = plain.isEmpty();
        }
        return index < ahead.size() ? ahead.get(index) : END;
    }
}
