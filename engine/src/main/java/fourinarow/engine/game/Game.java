package fourinarow.engine.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A legal sequence of moves from the empty board.
 *
 * <pre>{@code
 * Game game = Game.of("4453").play(Column.F);
 * game.position().toMove(); // YELLOW
 * game.toString();          // "44536"
 * }</pre>
 */
public final class Game {
    /** No moves yet. */
    public static final Game NEW = new Game("", Position.EMPTY, null);

    private final String digits;
    private final Position position;
    // Stepping back through a game then replays nothing.
    private final @Nullable Game previous;

    private Game(String digits, Position position, @Nullable Game previous) {
        this.previous = previous;
        this.digits = digits;
        this.position = position;
    }

    /** The game that {@link #toString} printed; empty unless the text is a legal game in the digits 1 to 7. */
    public static Optional<Game> parse(String digits) {
        Game game = NEW;
        for (int i = 0; i < digits.length(); i++) {
            int number = digits.charAt(i) - '0';
            if (number < 1 || number > Column.ALL.size() || !game.position.canPlay(Column.of(number))) {
                return Optional.empty();
            }
            game = game.play(Column.of(number));
        }
        return Optional.of(game);
    }

    /**
     * Like {@link #parse}, for moves that are known to be legal.
     *
     * @throws IllegalArgumentException if they are not
     */
    public static Game of(String digits) {
        return parse(digits).orElseThrow(() -> new IllegalArgumentException("not a legal game: " + digits));
    }

    /** The board after the last move. */
    public Position position() {
        return position;
    }

    /** The number of moves: one for each disc. */
    public int length() {
        return digits.length();
    }

    /** The moves in order. */
    public List<Column> moves() {
        List<Column> moves = new ArrayList<>();
        for (int i = 0; i < length(); i++) {
            moves.add(move(i));
        }
        return moves;
    }

    /** One move, counted from 0. */
    public Column move(int index) {
        return Column.of(digits.charAt(index) - '0');
    }

    /** Where the latest disc landed; empty before the first move. */
    public Optional<Cell> latest() {
        if (digits.isEmpty()) {
            return Optional.empty();
        }
        Column column = move(length() - 1);
        return Optional.of(new Cell(column, position.height(column)));
    }

    /**
     * This game and one more move.
     *
     * @throws IllegalArgumentException unless {@link Position#canPlay}
     */
    public Game play(Column column) {
        return new Game(digits + column.number(), position.play(column), this);
    }

    /** The game as it stood after its first {@code moves} moves. */
    public Game first(int moves) {
        if (moves < 0 || moves > length()) {
            throw new IndexOutOfBoundsException(moves + " of " + length() + " moves");
        }
        Game game = this;
        while (game.previous != null && game.length() > moves) {
            game = game.previous;
        }
        return game;
    }

    /** The same game, with left and right swapped. */
    public Game mirror() {
        return previous == null
                ? this
                : previous.mirror().play(move(length() - 1).mirror());
    }

    /** Whether this game is {@code other}, or grew out of it. */
    public boolean startsWith(Game other) {
        return digits.startsWith(other.digits);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game that && digits.equals(that.digits);
    }

    @Override
    public int hashCode() {
        return digits.hashCode();
    }

    /** The moves as digits, such as {@code 4453}. */
    @Override
    public String toString() {
        return digits;
    }
}
