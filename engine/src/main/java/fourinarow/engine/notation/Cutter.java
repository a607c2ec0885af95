package fourinarow.engine.notation;

import fourinarow.engine.game.Cell;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** Cuts lines into the games and boards that they hold, looking only a few lines ahead. */
final class Cutter {
    /** A game or a board: one plain line, or the rows of a drawing. */
    record Piece(int line, List<String> rows) {
        String text() {
            return String.join("\n", rows);
        }
    }

    /** A line that holds something, made plain. */
    private record Row(int line, String text) {}

    private static final String OTHER_LETTERS = "hijklmnopqrstuvwxyz";
    /** No array of moves or cells needs more lines than this. */
    private static final int LONGEST_ARRAY = 100;

    private final Iterator<String> lines;
    private final List<Row> ahead = new ArrayList<>();
    private int linesRead;

    private Cutter(Iterator<String> lines) {
        this.lines = lines;
    }

    /** Headings at the top are left out. With nothing under it, a heading is more likely a mistake, and is kept. */
    static void cut(Iterator<String> lines, Consumer<Piece> each) {
        Cutter cutter = new Cutter(lines);
        List<Piece> headings = new ArrayList<>();
        boolean atTop = true;
        while (!cutter.text(0).isEmpty()) {
            Piece piece = cutter.next();
            if (piece.rows.isEmpty()) {
                continue;
            }
            atTop &= headings.size() < LONGEST_ARRAY && isHeading(piece.text());
            if (atTop) {
                headings.add(piece);
            } else {
                each.accept(piece);
            }
        }
        if (atTop) {
            headings.forEach(each);
        }
    }

    private Piece next() {
        if (text(0).length() > Notation.MAX_LENGTH) {
            return take(0, 1, 1);
        }
        int top = Drawing.namesColumns(text(0)) ? 1 : 0;
        List<String> six = new ArrayList<>();
        for (int row = top; row < top + Cell.ROWS; row++) {
            six.add(text(row));
        }
        boolean board = Drawing.cells(six).isPresent();
        if (!board && Drawing.isUnderscores(text(top))) {
            // It was a border after all.
            ahead.remove(top);
            return new Piece(0, List.of());
        }
        int end = board ? top + Cell.ROWS : top;
        while (!board && end < LONGEST_ARRAY && Drawing.isRow(text(end))) {
            end++;
        }
        return end == top ? nextLine() : take(top, end, Drawing.namesColumns(text(end)) ? end + 1 : end);
    }

    /** A line, with those after it that finish its array or carry on its numbered moves. */
    private Piece nextLine() {
        int end = arrayEnd();
        while (end < LONGEST_ARRAY && MoveList.continues(text(end))) {
            end++;
        }
        Piece parts = take(0, end, end);
        return new Piece(parts.line, List.of(String.join(" ", parts.rows)));
    }

    /** The row after the one that closes the first row's brackets; a bracket that is never closed joins nothing. */
    private int arrayEnd() {
        int open = 0;
        for (int row = 0; row < LONGEST_ARRAY; row++) {
            open += Text.count(text(row), "[{") - Text.count(text(row), "]}");
            if (open <= 0) {
                return row + 1;
            }
        }
        return 1;
    }

    private Piece take(int from, int to, int used) {
        List<String> rows = new ArrayList<>();
        ahead.subList(from, to).forEach(row -> rows.add(row.text));
        Piece piece = new Piece(ahead.get(0).line, rows);
        ahead.subList(0, used).clear();
        return piece;
    }

    private String text(int row) {
        while (ahead.size() <= row && lines.hasNext()) {
            String line = lines.next();
            String plain = line.length() > Notation.MAX_LENGTH ? line : unwrapped(Text.plain(line));
            linesRead++;
            if (plain.length() > Notation.MAX_LENGTH || !Drawing.isBorder(plain)) {
                // The space is all that tells the empty board's score from a move.
                ahead.add(new Row(linesRead, line.startsWith(" ") && Scores.isAlone(plain) ? " " + plain : plain));
            }
        }
        return row < ahead.size() ? ahead.get(row).text : "";
    }

    /** Without a label such as "game 2:", and without what NumPy and PyTorch print around an array. */
    private static String unwrapped(String line) {
        int colon = line.indexOf(": ");
        boolean labelled = colon > 0 && isHeading(line.substring(0, colon));
        String text = (labelled ? line.substring(colon + 2) : line)
                .replace("array(", "")
                .replace("tensor(", "")
                .replace("])", "]");
        return (text.contains("dtype=") ? text.substring(0, text.indexOf("dtype=")) : text).trim();
    }

    /** Words, as opposed to moves with a slip among them. */
    static boolean isHeading(String text) {
        boolean words = Text.count(text, OTHER_LETTERS) >= 2 || text.startsWith("game");
        boolean drawn = text.contains("\n")
                || Drawing.isRow(text)
                || GameLink.read(text).isPresent()
                || !DataRow.layouts(text).isEmpty();
        return words && !drawn && Text.isIn(text.charAt(0), MoveList.LETTERS + OTHER_LETTERS);
    }
}
