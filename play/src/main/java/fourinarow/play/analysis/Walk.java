package fourinarow.play.analysis;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Start;

/**
 * A place in a game, or in a side line that branches off it.
 *
 * @param line the moves being stepped through: the main line, or the side line
 * @param at how many of them are on the board
 * @param start the walk never goes back into it: the order of a pasted board's discs is invented
 */
public record Walk(Replay main, Replay line, int at, Start start) {
    public static Walk toEndOf(Replay game, Start start) {
        return new Walk(game, game, game.length(), start);
    }

    public Replay shown() {
        return line.first(at);
    }

    /** Whether the players have chosen any of the discs that are showing. */
    public boolean isPastStart() {
        return at > start.discs();
    }

    /** Stops at either end. */
    public Walk to(int move) {
        return new Walk(main, line, Math.max(start.discs(), Math.min(line.length(), move)), start);
    }

    public Walk play(Move column) {
        Replay next = shown().play(column);
        // At the main line's end, a move lengthens it.
        Walk onward = at == main.length() && next.startsWith(main) ? new Walk(next, line, at, start) : this;
        return (line.startsWith(next) ? onward : onward.follow(next)).to(at + 1);
    }

    /** Stays in place, with {@code onward} as the moves to come. Unless the main line has them, they are a side line. */
    private Walk follow(Replay onward) {
        return new Walk(main, main.startsWith(onward) ? main : onward, at, start);
    }

    public boolean isOnSideLine() {
        return !line.equals(main);
    }

    /** The number of moves that the line shares with the main one. */
    public int fork() {
        int shared = 0;
        while (shared < Math.min(main.length(), line.length())
                && main.move(shared).equals(line.move(shared))) {
            shared++;
        }
        return shared;
    }

    public Walk backToMain() {
        return new Walk(main, main, fork(), start);
    }
}
