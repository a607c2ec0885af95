package fourinarow.play.analysis;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;

/**
 * A place in a game, or in a side line that branches off it.
 *
 * @param line the moves being stepped through: the main line, or the side line
 * @param at how many of them are on the board
 */
public record Walk(Game main, Game line, int at) {
    public static Walk toEndOf(Game game) {
        return new Walk(game, game, game.length());
    }

    public Game shown() {
        return line.first(at);
    }

    /** Stops at either end. */
    public Walk to(int move) {
        return new Walk(main, line, Math.max(0, Math.min(line.length(), move)));
    }

    public Walk play(Column column) {
        Game next = shown().play(column);
        return (line.startsWith(next) ? this : follow(next)).to(at + 1);
    }

    /** Stays in place, with {@code onward} as the moves to come. At the main line's end, they lengthen it. */
    public Walk follow(Game onward) {
        if (main.startsWith(onward)) {
            return new Walk(main, main, at);
        }
        return new Walk(onward.startsWith(main) ? onward : main, onward, at);
    }

    public boolean isOnSideLine() {
        return !line.equals(main);
    }

    /** The number of moves that the line shares with the main one. */
    public int fork() {
        int shared = 0;
        while (shared < Math.min(main.length(), line.length()) && main.move(shared) == line.move(shared)) {
            shared++;
        }
        return shared;
    }

    public Walk backToMain() {
        return new Walk(main, main, fork());
    }
}
