package fourinarow.engine.notation;

/** A choice between two readings that were both legal. */
public enum Assumption {
    /** Digits with no 0 were counted from 0, because others of the same text have one. */
    COUNTS_FROM_ZERO,
    /** Digits were counted from 1, though none of them is a 7. */
    COUNTS_FROM_ONE,
    /** {@code X} moved first, on a board with as many {@code O}. */
    X_BEGINS,
    /** The first row is the top one, on a board whose columns are all full or empty. */
    TOP_DOWN
}
