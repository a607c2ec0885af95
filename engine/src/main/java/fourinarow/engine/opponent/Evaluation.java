package fourinarow.engine.opponent;

import fourinarow.engine.bits.Bits;

/** A guess at who stands better, for the positions at the end of a {@link Lookahead}. */
final class Evaluation {
    // Three nested diamonds: the nearer a cell is to the middle, the more lines pass through it.
    private static final long OUTER = 0x001E3F3F3F1E00L;
    private static final long MIDDLE = 0x000C1E3F1E0C00L;
    private static final long INNER = 0x00000C1F0C0000L;

    private static final int DIAMOND = 2;
    private static final int THREAT = 6;
    private static final int GOOD_PARITY = 14;
    private static final int STACKED = 30;

    private Evaluation() {}

    /** Positive if the side to move, who has {@code mine}, stands better. */
    static int of(long mine, long occupied, Sight sight) {
        long theirs = mine ^ occupied;
        long myThreats = sight.threats(mine, occupied);
        long theirThreats = sight.threats(theirs, occupied);
        // As the board fills up, red is left with the odd rows and yellow with the even ones.
        long myRows = Long.bitCount(occupied) % 2 == 0 ? Bits.ODD_ROWS : Bits.EVEN_ROWS;
        long waiting = ~Bits.playable(occupied);
        return centre(mine)
                - centre(theirs)
                + threats(myThreats & waiting, theirThreats, myRows)
                - threats(theirThreats & waiting, myThreats, ~myRows);
    }

    private static int centre(long discs) {
        return DIAMOND * (Long.bitCount(discs & OUTER) + Long.bitCount(discs & MIDDLE) + Long.bitCount(discs & INNER));
    }

    private static int threats(long threats, long enemyThreats, long goodRows) {
        // A threat directly above one of the enemy's never comes into play.
        long live = threats & ~(enemyThreats << Bits.UP);
        if (live == 0) {
            return 0;
        }
        return THREAT * Long.bitCount(live)
                + GOOD_PARITY * Long.bitCount(live & goodRows)
                + STACKED * Long.bitCount(live & (live << Bits.UP));
    }
}
