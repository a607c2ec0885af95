package fourinarow.engine.sized;

/** A position of {@link PackedSearch}, with what is worked out once about it. The search reuses these. */
final class PackedNode {
    long mover;
    long occupied;
    int free;
    long threats;
    long enemyThreats;
    /** The cells of the lines that the mover can still make. */
    long scope;

    long enemyScope;
    /** The disc that led here. */
    long move;

    long hash;
    int known;
    int rating;

    /** The score of the side to move if it wins with its {@code turns}th disc from now; 0 if it has too few. */
    static int winIn(int turns, int free) {
        return Math.max(0, (free + 3) / 2 - turns);
    }

    long enemy() {
        return mover ^ occupied;
    }
}
