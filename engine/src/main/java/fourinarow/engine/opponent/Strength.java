package fourinarow.engine.opponent;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.slate.Sight;

/**
 * How an opponent plays, as the numbers that {@link Opponent}'s one policy reads.
 *
 * @param depth the discs that it looks ahead; with 0 it plans nothing
 */
record Strength(int depth, Lapses lapses, BlindSpots blindSpots, Mastery mastery) {
    /** In percent: the threats that it fails to block, and the discs that it drops at random. */
    record Lapses(int misses, int slips) {}

    /** The percent of its moves on which it overlooks every line of one kind. */
    record BlindSpots(int columns, int rows, int diagonals) {
        Sight roll(Dice dice) {
            return new Sight(!dice.chance(columns), !dice.chance(rows), !dice.chance(diagonals));
        }
    }

    /**
     * It plays perfectly with fewer discs on the board than {@code until}, again {@code from} on, and some percent between.
     *
     * @param thrift where perfect play is out of reach, it tries with one node in so many of Crazy's
     */
    record Mastery(int until, int percentBetween, int from, int thrift) {
        boolean covers(Board board, Dice dice) {
            // The counts are of the classic board; on another they are the same share of its holes.
            int discs =
                    board.discCount() * Rules.CLASSIC.cells() / board.rules().cells();
            return discs < until || discs >= from || dice.chance(percentBetween);
        }
    }

    static Strength looking(int depth) {
        return new Strength(depth, new Lapses(0, 0), new BlindSpots(0, 0, 0), new Mastery(0, 0, Integer.MAX_VALUE, 1));
    }

    Strength lapsing(int misses, int slips) {
        return new Strength(depth, new Lapses(misses, slips), blindSpots, mastery);
    }

    Strength overlooking(int columns, int rows, int diagonals) {
        return new Strength(depth, lapses, new BlindSpots(columns, rows, diagonals), mastery);
    }

    Strength solving(int until, int percentBetween, int from, int thrift) {
        return new Strength(depth, lapses, blindSpots, new Mastery(until, percentBetween, from, thrift));
    }
}
