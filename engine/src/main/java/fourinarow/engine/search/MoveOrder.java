package fourinarow.engine.search;

/** Guesses which move proves a target at the least cost. A bad guess costs time, never correctness. */
final class MoveOrder {
    private long known;

    void enter(long mover, long occupied, long threats, long enemyThreats, int target) {
        known = threats | (enemyThreats << 1);
    }

    int rate(long move, long threatsAfter) {
        int column = Long.numberOfTrailingZeros(move) >> 3;
        return 4 * Long.bitCount(threatsAfter & ~known) - Math.abs(column - 3);
    }
}
