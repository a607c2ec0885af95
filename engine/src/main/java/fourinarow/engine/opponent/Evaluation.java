package fourinarow.engine.opponent;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.slate.Slate;

/** A guess at who stands better, for the positions at the end of a {@link Lookahead}. */
final class Evaluation {
    /** Three nested diamonds, by column from the bottom: the nearer a hole is to the middle, the more lines pass through it. */
    private static final String[] CLASSIC_RINGS = {"000000", "012210", "123321", "333332", "123321", "012210", "000000"
    };

    private static final int RING = 2;
    private static final int THREAT = 6;
    private static final int GOOD_PARITY = 14;
    private static final int STACKED = 30;
    private static final int ODD_ROWS = 0b101010101;

    /** By column, and by one side's discs in it. */
    private final int[][] centre;

    private final int redRows;

    Evaluation(Rules rules) {
        centre = new int[rules.width()][1 << rules.height()];
        for (int column = 0; column < rules.width(); column++) {
            for (int discs = 1; discs < centre[column].length; discs++) {
                centre[column][discs] =
                        centre[column][discs & discs - 1] + worth(rules, column, Integer.numberOfTrailingZeros(discs));
            }
        }
        // As the board fills up, Red is left with the odd rows, unless the other columns hold an odd number of discs.
        redRows = (rules.cells() - rules.height()) % 2 == 0 ? ODD_ROWS : ~ODD_ROWS;
    }

    /** Positive if the side to move stands better. */
    int of(Slate slate) {
        int forRed = 0;
        for (int column = 0; column < centre.length; column++) {
            forRed += centre[column][slate.discs(Side.RED, column)] - centre[column][slate.discs(Side.YELLOW, column)];
            int red = slate.threats(Side.RED, column);
            int yellow = slate.threats(Side.YELLOW, column);
            if ((red | yellow) != 0) {
                int waiting = ~(1 << slate.height(column));
                forRed += threats(red & waiting, yellow, redRows) - threats(yellow & waiting, red, ~redRows);
            }
        }
        return slate.toMove() == Side.RED ? forRed : -forRed;
    }

    private static int threats(int threats, int enemyThreats, int goodRows) {
        // A threat directly above one of the enemy's never comes into play.
        int live = threats & ~(enemyThreats << 1);
        return THREAT * Integer.bitCount(live)
                + GOOD_PARITY * Integer.bitCount(live & goodRows)
                + STACKED * Integer.bitCount(live & live << 1);
    }

    private static int worth(Rules rules, int column, int row) {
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
