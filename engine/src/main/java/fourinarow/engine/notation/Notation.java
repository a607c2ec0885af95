package fourinarow.engine.notation;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.notation.Refusal.Cause;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads digits, letters, cells, links, rows of the UCI and Kaggle data sets, and drawn boards. A text is read only if one
 * of these forms accounts for all of it, and no other does. No text makes it throw.
 *
 * <pre>{@code
 * Notation.read("1) D1 d2 2) E1 c1?"); // Moves[game=4453, …]
 * Notation.read("4483");               // Refusal[cause=NOT_A_COLUMN, move=3, culprit=8]
 * }</pre>
 *
 * To write moves, use {@link Game#toString}.
 */
public final class Notation {
    /** The most characters that one game or board may take. */
    public static final int MAX_LENGTH = 65_536;

    private Notation() {}

    /** One game or board. Digits count from 1 unless there is a 0, and a blank text is the empty board. */
    public static Reading read(String text) {
        return readOne(text, new PositionReader(Conventions.UNKNOWN));
    }

    /** Like {@link #read}, for digits that are known to count from 0. */
    public static Reading readFromZero(String text) {
        return readOne(text, new PositionReader(new Conventions(Optional.of(0), Optional.empty(), false)));
    }

    /**
     * Whether {@link #read} gives this board with its colours swapped. Red always moves first in a game, so on a board
     * where yellow, {@code O} or {@code 2} began, those discs become red.
     */
    public static boolean swapsColours(String text) {
        PositionReader reader = new PositionReader(Conventions.UNKNOWN);
        return readOne(text, reader) instanceof Reading.Board && reader.swappedColours();
    }

    /** Every game and board in a file's text. Whether digits count from 0 is decided once for all of them. */
    public static List<Entry> readAll(String text) {
        return readAll(text, new PositionReader(Conventions.UNKNOWN));
    }

    /** A line of the solvers' protocol: the digits 1 to 7 unbroken, perhaps followed by a score, which is ignored. */
    public static Reading readLine(String line) {
        if (line.length() > MAX_LENGTH) {
            return Refusal.of(Cause.TOO_LONG);
        }
        String plain = Text.plain(line);
        return plain.isEmpty() && Text.count(line, "#/") > 0 ? Refusal.of(Cause.NO_GAME) : MoveList.ofProtocol(plain);
    }

    /** Six lines of emoji, top row first, to paste into a chat. */
    public static String emoji(Position position) {
        StringBuilder board = new StringBuilder();
        for (int row = Cell.ROWS; row >= 1; row--) {
            for (Column column : Column.ALL) {
                board.append(position.at(new Cell(column, row))
                        .map(side -> side == Side.RED ? "🔴" : "🟡")
                        .orElse("⚪"));
            }
            board.append(row > 1 ? "\n" : "");
        }
        return board.toString();
    }

    private static List<Entry> readAll(String text, PositionReader reader) {
        List<String> lines = Text.lines(text);
        Map<Integer, Optional<String>> texts = Spreadsheet.games(lines);
        if (texts.isEmpty()) {
            PositionReader.cut(lines.iterator(), (line, piece) -> texts.put(line, Optional.of(piece)));
        }
        texts.values().forEach(piece -> piece.ifPresent(reader::survey));
        List<Entry> entries = new ArrayList<>();
        texts.forEach((line, piece) ->
                entries.add(new Entry(line, piece.map(reader::read).orElse(Refusal.of(Cause.TABLE_ROW)))));
        return entries;
    }

    private static Reading readOne(String text, PositionReader reader) {
        if (text.length() > MAX_LENGTH) {
            return Refusal.of(Cause.TOO_LONG);
        }
        return text.trim().isEmpty()
                ? new Reading.Moves(Game.NEW, false)
                : PositionReader.only(
                        readAll(text, reader).stream().map(Entry::reading).toList());
    }
}
