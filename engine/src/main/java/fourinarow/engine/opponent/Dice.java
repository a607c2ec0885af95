package fourinarow.engine.opponent;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import java.util.ArrayList;
import java.util.List;

/** Seeded random choices (SplitMix64) that are the same on the JVM and in the browser, as the JDK's are not. */
public final class Dice {
    private long state;

    public Dice(long seed) {
        state = seed;
    }

    /** The dice for one move: Undo or a reload comes back to the same position, and so cannot roll again. */
    public static Dice forMove(int seed, Board board) {
        // A byte a column. On the largest boards some wrap round or overlap, which a seed can bear.
        long key = 0;
        for (int column = 0; column < board.rules().width(); column++) {
            key += Long.rotateLeft(board.discs(Side.RED, column) + (1L << board.height(column)) - 1, 8 * column);
        }
        return new Dice(mix(mix(seed) + key));
    }

    /** From 0 up to {@code bound}, which is left out. */
    public int below(int bound) {
        state += 0x9E3779B97F4A7C15L;
        return (int) (((mix(state) >>> 32) * bound) >>> 32);
    }

    /** What cannot happen takes no roll, so a weakness that a player lacks does not change its other rolls. */
    public boolean chance(int percent) {
        return percent > 0 && below(100) < percent;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>();
        for (T item : items) {
            shuffled.add(below(shuffled.size() + 1), item);
        }
        return shuffled;
    }

    private static long mix(long bits) {
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
