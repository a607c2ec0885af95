package fourinarow.engine.notation;

import fourinarow.engine.game.Cell;
import fourinarow.engine.notation.Refusal.Cause;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Cuts a text into its games and boards, and decides for all of them how the digits are meant. */
final class Document {
    /** A line that holds something, made plain. */
    private record Row(int line, String text) {}

    /** A game or board: read already, or else moves that wait for the decisions about the whole text. */
    private record Piece(int line, String text, @Nullable Reading reading) {}

    private static final String OTHER_LETTERS = "hijklmnopqrstuvwxyz";

    /** No array of moves or cells needs more lines than this. */
    private static final int LONGEST_ARRAY = 100;

    private final List<Row> rows = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();

    private boolean swapsColours;

    Document(String text) {
        List<String> lines = Text.lines(text);
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            String plain = line.length() > Notation.MAX_LENGTH ? line : Text.plain(line);
            if (plain.length() > Notation.MAX_LENGTH || !Drawing.isBorder(plain)) {
                rows.add(new Row(index + 1, plain));
            }
        }
        if (!cutAsTable(lines)) {
            int at = 0;
            while (at < rows.size()) {
                at = cut(at);
            }
            dropHeadings();
        }
    }

    /** Takes a piece from each row under a table's heading, if the text opens with one. */
    private boolean cutAsTable(List<String> lines) {
        for (int top = 0; top + 1 < rows.size() && isHeading(text(top)); top++) {
            Spreadsheet table =
                    Spreadsheet.headedBy(lines.get(rows.get(top).line - 1)).orElse(null);
            if (table != null) {
                for (int row = top + 1; row < rows.size(); row++) {
                    Optional<String> game = table.game(lines.get(rows.get(row).line - 1));
                    if (text(row).length() > Notation.MAX_LENGTH || game.isEmpty()) {
                        add(row, Refusal.of(game.isEmpty() ? Cause.TABLE_ROW : Cause.TOO_LONG));
                    } else {
                        addLine(row, game.get());
                    }
                }
                return true;
            }
        }
        return false;
    }

    private void dropHeadings() {
        int headings = 0;
        while (headings < pieces.size() && isHeading(pieces.get(headings).text)) {
            headings++;
        }
        // With nothing under it, a heading is more likely a mistake, and gets its refusal.
        if (headings < pieces.size()) {
            pieces.subList(0, headings).clear();
        }
    }

    List<Entry> entries(boolean knownFromZero) {
        int scored = 0;
        for (Piece piece : pieces) {
            scored += Scores.follow(piece.text, false) ? 1 : 0;
        }
        boolean testSet = 2 * scored >= pieces.size();
        int zeros = 0;
        int sevens = 0;
        for (Piece piece : pieces) {
            int base = moves(piece, testSet).base();
            zeros += base == 0 ? 1 : 0;
            sevens += base == 1 ? 1 : 0;
        }
        // Where lines disagree, the fewer are taken for slips, and refused.
        boolean fromZero = knownFromZero || zeros > sevens;
        List<Entry> entries = new ArrayList<>();
        for (Piece piece : pieces) {
            Reading known = piece.reading;
            entries.add(new Entry(
                    piece.line, known != null ? known : moves(piece, testSet).read(fromZero, sevens > 0)));
        }
        return entries;
    }

    boolean swapsColours() {
        return swapsColours;
    }

    private Reading board(String cells) {
        Reading board = Grid.read(cells);
        swapsColours |= board instanceof Reading.Board && Grid.secondBegan(cells);
        return board;
    }

    private static MoveList moves(Piece piece, boolean testSet) {
        return new MoveList(Scores.follow(piece.text, testSet) ? Scores.drop(piece.text) : piece.text);
    }

    /** Takes the piece that starts at a row, and returns the row after it. */
    private int cut(int start) {
        if (text(start).length() > Notation.MAX_LENGTH) {
            add(start, Refusal.of(Cause.TOO_LONG));
            return start + 1;
        }
        int top = Drawing.namesColumns(text(start)) ? start + 1 : start;
        Optional<String> cells = boardAt(top);
        int end = cells.isPresent() ? top + Cell.ROWS : top;
        while (cells.isEmpty() && Drawing.isRow(text(end))) {
            end++;
        }
        if (end == top) {
            return cutLine(start);
        }
        add(start, cells.map(this::board).orElse(Refusal.of(Cause.BOARD_SHAPE)));
        return Drawing.namesColumns(text(end)) ? end + 1 : end;
    }

    private Optional<String> boardAt(int top) {
        List<String> lines = new ArrayList<>();
        for (int row = top; row < top + Cell.ROWS; row++) {
            lines.add(text(row));
        }
        return Drawing.cells(lines);
    }

    /** Takes a line, with those after it that finish its array or carry on its numbered moves. */
    private int cutLine(int start) {
        int end = arrayEnd(start);
        while (MoveList.continues(text(end))) {
            end++;
        }
        StringBuilder joined = new StringBuilder(text(start));
        for (int row = start + 1; row < end; row++) {
            joined.append(' ').append(text(row));
        }
        addLine(start, joined.toString());
        return end;
    }

    private void addLine(int start, String text) {
        Optional<Reading> reading =
                GameLink.read(text).or(() -> DataRow.cells(text).map(this::board));
        if (reading.isPresent()) {
            add(start, reading.get());
        } else {
            pieces.add(new Piece(rows.get(start).line, text, null));
        }
    }

    /** The row after the one that closes this row's brackets; a bracket that is never closed joins nothing. */
    private int arrayEnd(int start) {
        int open = 0;
        for (int row = start; row < start + LONGEST_ARRAY; row++) {
            open += Text.count(text(row), "[{") - Text.count(text(row), "]}");
            if (open <= 0) {
                return row + 1;
            }
        }
        return start + 1;
    }

    private void add(int row, Reading reading) {
        pieces.add(new Piece(rows.get(row).line, "", reading));
    }

    private String text(int row) {
        return row < rows.size() ? rows.get(row).text : "";
    }

    /** Words, as opposed to moves with a slip among them. */
    private static boolean isHeading(String text) {
        boolean words = Text.count(text, OTHER_LETTERS) >= 2 || text.startsWith("game");
        return words && Text.isIn(text.charAt(0), MoveList.LETTERS + OTHER_LETTERS);
    }
}
