package fourinarow.engine.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Which game is played. Its name is {@code WxH}, then {@code -N} for a line that is not 4, then {@code -pop}: so
 * {@code 7x6}, {@code 9x6-5} or {@code 7x6-pop}.
 *
 * @param width the columns
 * @param height the rows
 * @param line the discs in a row that win
 * @param popOut whether a player may take a disc of their own from the bottom row, instead of dropping one
 */
public record Rules(int width, int height, int line, boolean popOut) {
    /** The fewest columns or rows. */
    public static final int MIN_SIZE = 4;

    /** The most columns or rows: a column is always one digit. */
    public static final int MAX_SIZE = 9;

    /** The shortest line. */
    public static final int MIN_LINE = 3;

    /** The longest line. */
    public static final int MAX_LINE = 6;

    /** Seven columns, six rows and four in a row. */
    public static final Rules CLASSIC = new Rules(7, 6, 4, false);

    private static final String POP = "-pop";

    /** Why something names no game. */
    public enum Flaw {
        /** The text is not of the form {@code WxH}, {@code WxH-N}, {@code WxH-pop} or {@code WxH-N-pop}. */
        FORM,
        /** Too few or too many columns. */
        WIDTH,
        /** Too few or too many rows. */
        HEIGHT,
        /** Too short or too long a line for any board. */
        LINE,
        /** The line is longer than both the width and the height. */
        LINE_DOES_NOT_FIT
    }

    /** Refuses what has a {@link #flaw(int, int, int)}. */
    public Rules {
        if (flaw(width, height, line).isPresent()) {
            throw new IllegalArgumentException("no game of " + width + "x" + height + " with a line of " + line);
        }
    }

    /** Empty if there is such a game. */
    public static Optional<Flaw> flaw(int width, int height, int line) {
        if (width < MIN_SIZE || width > MAX_SIZE) {
            return Optional.of(Flaw.WIDTH);
        }
        if (height < MIN_SIZE || height > MAX_SIZE) {
            return Optional.of(Flaw.HEIGHT);
        }
        if (line < MIN_LINE || line > MAX_LINE) {
            return Optional.of(Flaw.LINE);
        }
        return line > Math.max(width, height) ? Optional.of(Flaw.LINE_DOES_NOT_FIT) : Optional.empty();
    }

    /** Why {@link #parse} refuses a name; empty if it does not. */
    public static Optional<Flaw> flaw(String name) {
        int[] numbers = numbers(name);
        for (int number : numbers) {
            if (number < 0) {
                return Optional.of(Flaw.FORM);
            }
        }
        return flaw(numbers[0], numbers[1], numbers[2]);
    }

    /** The game that {@link #toString} printed, or {@code classic}; empty if the name has a {@link #flaw(String)}. */
    public static Optional<Rules> parse(String name) {
        if (flaw(name).isPresent()) {
            return Optional.empty();
        }
        int[] numbers = numbers(name);
        return Optional.of(new Rules(numbers[0], numbers[1], numbers[2], name.endsWith(POP)));
    }

    /**
     * Like {@link #parse}, for a name that is known to be right.
     *
     * @throws IllegalArgumentException if it is not
     */
    public static Rules of(String name) {
        return parse(name).orElseThrow(() -> new IllegalArgumentException("no such game: " + name));
    }

    /** Whether this is {@link #CLASSIC}. */
    public boolean isClassic() {
        return equals(CLASSIC);
    }

    /** The number of holes. */
    public int cells() {
        return width * height;
    }

    /** Every hole, in the order a1, a2 … b1. */
    public List<Hole> holes() {
        List<Hole> holes = new ArrayList<>();
        for (int i = 0; i < cells(); i++) {
            holes.add(new Hole(i / height, i % height));
        }
        return holes;
    }

    /** The columns from the centre outwards, left before right: the order in which they are likeliest to be good. */
    public List<Integer> centreFirst() {
        List<Integer> columns = new ArrayList<>();
        for (int left = (width - 1) / 2; left >= 0; left--) {
            columns.add(left);
            if (mirror(left) != left) {
                columns.add(mirror(left));
            }
        }
        return columns;
    }

    /** The column as far from the other edge. */
    public int mirror(int column) {
        return width - 1 - column;
    }

    /** Its name, such as {@code 9x6-5}. */
    @Override
    public String toString() {
        return width + "x" + height + (line == CLASSIC.line ? "" : "-" + line) + (popOut ? POP : "");
    }

    /** The width, height and line of a name; -1 for one that is no number. */
    private static int[] numbers(String name) {
        String size = name.endsWith(POP) ? name.substring(0, name.length() - POP.length()) : name;
        if (size.equals("classic")) {
            return new int[] {CLASSIC.width, CLASSIC.height, CLASSIC.line};
        }
        int by = size.indexOf('x');
        int dash = size.indexOf('-');
        return new int[] {
            number(size, 0, by),
            number(size, by + 1, dash < 0 ? size.length() : dash),
            dash < 0 ? CLASSIC.line : number(size, dash + 1, size.length())
        };
    }

    private static int number(String text, int from, int to) {
        int number = from < to ? 0 : -1;
        for (int i = from; i < to; i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            // All that is too large is alike, and must not overflow into something that is not.
            number = Math.min(10 * number + digit, MAX_SIZE + 1);
        }
        return number;
    }
}
