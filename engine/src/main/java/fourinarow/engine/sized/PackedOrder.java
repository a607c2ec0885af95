package fourinarow.engine.sized;

/** Guesses which move reaches a target at the least cost. A bad guess costs time, never correctness. */
final class PackedOrder {
    private final int[] lines = new int[Long.SIZE];

    PackedOrder(Packing packing) {
        for (int bit = 0; bit < Long.SIZE; bit++) {
            lines[bit] = -Math.abs(2 * (bit / packing.across) - packing.width + 1);
        }
    }

    void rate(PackedNode node, PackedNode[] children, int count) {
        long useless = node.threats | node.enemyThreats << 1;
        for (int i = 0; i < count; i++) {
            PackedNode child = children[i];
            child.rating = 8 * Long.bitCount(child.enemyThreats & ~useless)
                    - 16 * Long.bitCount(child.move & node.threats >>> 1)
                    + lines[Long.numberOfTrailingZeros(child.move)];
        }
    }
}
