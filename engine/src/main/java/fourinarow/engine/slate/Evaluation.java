package fourinarow.engine.slate;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Rules;

/** A guess at who stands better, for the positions at the end of a lookahead. */
public final class Evaluation {
    /** Three nested diamonds, by column from the bottom: the nearer a hole is to the middle, the more lines pass through it. */
    private static final String[] CLASSIC_RINGS = {"000000", "012210", "123321", "333332", "123321", "012210", "000000"
    };

    private static final int RING = 2;
    private static final int THREAT = 6;
    private static final int GOOD_PARITY = 14;
    private static final int STACKED = 30;

    private final Layout layout;
    private final boolean wide;
    private final Word low;
    private final Word high;

    /** Some of the holes. A hole's worth, 0 to 6, is in the binary digits {@code ones} to {@code fours}. */
    private record Word(long bottom, long redRows, long ones, long twos, long fours) {
        /** For the side that has {@code mine}, and whose good rows are {@code rows}. */
        int rate(long mine, long myThreats, long theirs, long theirThreats, long rows) {
            long occupied = mine | theirs;
            long waiting = ~occupied & ~(occupied + bottom);
            return centre(mine)
                    - centre(theirs)
                    + threats(myThreats & waiting, theirThreats & ~occupied, rows)
                    - threats(theirThreats & waiting, myThreats & ~occupied, ~rows);
        }

        private int centre(long discs) {
            return Long.bitCount(discs & ones) + 2 * Long.bitCount(discs & twos) + 4 * Long.bitCount(discs & fours);
        }

        private static int threats(long threats, long enemyThreats, long goodRows) {
            // A threat directly above one of the enemy's never comes into play.
            long live = threats & ~(enemyThreats << 1);
            return THREAT * Long.bitCount(live)
                    + GOOD_PARITY * Long.bitCount(live & goodRows)
                    + STACKED * Long.bitCount(live & (live << 1));
        }
    }

    public Evaluation(Rules rules) {
        layout = Layout.of(rules);
        wide = layout.isWide();
        // As the board fills up, Red is left with the odd rows, unless the other columns hold an odd number of discs.
        long[] redRows = layout.holes(hole -> (rules.cells() - rules.height() + hole.row()) % 2 == 0);
        long[] ones = layout.holes(hole -> (worth(rules, hole) & 1) != 0);
        long[] twos = layout.holes(hole -> (worth(rules, hole) & 2) != 0);
        long[] fours = layout.holes(hole -> (worth(rules, hole) & 4) != 0);
        low = new Word(layout.bottom[0], redRows[0], ones[0], twos[0], fours[0]);
        high = new Word(layout.bottom[1], redRows[1], ones[1], twos[1], fours[1]);
    }

    /** Positive if the side to move stands better. */
    public int of(Slate slate) {
        return of(slate, low, 0) + (wide ? of(slate, high, 1) : 0);
    }

    /** The same for the same side, as it would be after a drop that does not end the game. */
    public int afterDrop(Slate slate, int column) {
        return afterDrop(slate, column, low, 0) + (wide ? afterDrop(slate, column, high, 1) : 0);
    }

    /** The threats that the side to move would have after a drop that does not win. */
    public int threatsAfterDrop(Slate slate, int column) {
        return threatsAfterDrop(slate, column, 0) + (wide ? threatsAfterDrop(slate, column, 1) : 0);
    }

    private static int of(Slate slate, Word holes, int word) {
        return rate(slate, slate.own().discs(word), slate.own().threats(word), holes, word);
    }

    private int afterDrop(Slate slate, int column, Word holes, int word) {
        int row = slate.height(column);
        long disc = layout.word(column) == word ? layout.bit(column, row) : 0;
        return rate(slate, slate.own().discs(word) | disc, slate.own().threatsWith(word, column, row), holes, word);
    }

    private static int threatsAfterDrop(Slate slate, int column, int word) {
        long occupied = slate.own().discs(word) | slate.other().discs(word);
        return Long.bitCount(slate.own().threatsWith(word, column, slate.height(column)) & ~occupied);
    }

    private static int rate(Slate slate, long discs, long threats, Word holes, int word) {
        long rows = slate.toMove() == Side.RED ? holes.redRows : ~holes.redRows;
        return holes.rate(
                discs, threats, slate.other().discs(word), slate.other().threats(word), rows);
    }

    private static int worth(Rules rules, Hole hole) {
        int column = hole.column();
        int row = hole.row();
        if (rules.isClassic()) {
            return RING * (CLASSIC_RINGS[column].charAt(row) - '0');
        }
        return 3 * RING * lines(rules, column, row) / lines(rules, rules.width() / 2, rules.height() / 2);
    }

    /** How many pass through a hole. */
    private static int lines(Rules rules, int column, int row) {
        int most = rules.line() - 1;
        int left = Math.min(column, most);
        int right = Math.min(rules.mirror(column), most);
        int down = Math.min(row, most);
        int up = Math.min(rules.height() - 1 - row, most);
        int lines = 0;
        for (int room : new int[] {
            left + right,
            down + up,
            Math.min(left, down) + Math.min(right, up),
            Math.min(left, up) + Math.min(right, down)
        }) {
            lines += Math.max(0, room + 1 - most);
        }
        return lines;
    }
}
