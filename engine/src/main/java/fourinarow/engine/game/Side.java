package fourinarow.engine.game;

/** One of the two players. */
public enum Side {
    /** Moves first. */
    RED,
    /** Moves second. */
    YELLOW;

    /** The opponent. */
    public Side other() {
        return this == RED ? YELLOW : RED;
    }

    /** Who drops the next disc when {@code discs} are on the board. */
    public static Side toMoveAfter(int discs) {
        return discs % 2 == 0 ? RED : YELLOW;
    }
}
