package fourinarow.engine.worker;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads the words of a question or a reply, which are parted by single spaces and may be empty. A garbled word gives a
 * stand-in and is remembered, so that a value can be read in one expression and checked once.
 */
public final class Codec {
    /** In place of an answer that is not known yet, or of a part that is absent. */
    public static final String NONE = "?";

    private static final int MAX_SCORE = Position.CELLS / 2;

    private final String text;
    private int at;
    private boolean garbled;

    public Codec(String text) {
        this.text = text;
    }

    /** What {@code reader} makes of a reply; empty unless it read all of it and found nothing amiss. */
    static <A> Optional<A> read(String reply, Function<Codec, A> reader) {
        Codec words = new Codec(reply);
        A answer = reader.apply(words);
        return words.garbled || words.at <= reply.length() ? Optional.empty() : Optional.of(answer);
    }

    public String next() {
        check(at <= text.length());
        int start = Math.min(at, text.length());
        int space = text.indexOf(' ', start);
        int end = space < 0 ? text.length() : space;
        at = end + 1;
        return text.substring(start, end);
    }

    void check(boolean sound) {
        garbled |= !sound;
    }

    <A> Optional<A> optional(Function<Codec, A> reader) {
        if (text.startsWith(NONE, at)) {
            check(next().equals(NONE));
            return Optional.empty();
        }
        return Optional.of(reader.apply(this));
    }

    /** Not by {@code Integer.parseInt}, which throws: a {@code catch}, if the Wasm reached it, needs newer browsers. */
    int number(int least, int most) {
        String word = next();
        boolean negative = word.startsWith("-");
        int size = 0;
        for (int i = negative ? 1 : 0; i < word.length(); i++) {
            size = 10 * size + word.charAt(i) - '0';
        }
        int number = negative ? -size : size;
        // A word with anything but digits, or with too many, does not print back the same.
        boolean sound = least <= number && number <= most && word.equals(Integer.toString(number));
        check(sound);
        return sound ? number : least;
    }

    /** One of an enum's values, written as its ordinal. */
    <E> E choice(E[] values) {
        return values[number(0, values.length - 1)];
    }

    Score score() {
        return new Score(number(-MAX_SCORE, MAX_SCORE));
    }

    int percent() {
        return number(0, 100);
    }

    Column columnWithRoom(Position position) {
        Column column = Column.of(number(1, Column.ALL.size()));
        check(position.canPlay(column));
        return column;
    }

    /** The cells that {@link #of} wrote. */
    List<Cell> cells() {
        String word = next();
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < word.length(); i += 2) {
            for (Cell cell : Cell.ALL) {
                if (word.startsWith(cell.toString(), i)) {
                    cells.add(cell);
                }
            }
        }
        check(2 * cells.size() == word.length());
        return cells;
    }

    /** Cells or columns as one word. */
    static String of(List<?> items) {
        StringBuilder word = new StringBuilder();
        items.forEach(word::append);
        return word.toString();
    }

    /** The columns that {@link #of} wrote. */
    List<Column> columns() {
        String word = next();
        List<Column> columns = new ArrayList<>(Column.ALL);
        columns.removeIf(column -> !word.contains(column.name()));
        check(columns.size() == word.length());
        return columns;
    }
}
