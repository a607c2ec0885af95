package fourinarow.engine.game;

/**
 * What perfect play makes of a position, for the side to move.
 *
 * @param value 0 is a draw, and n &gt; 0 a win with n − 1 of the winner's 21 discs to spare; a loss is negative likewise
 */
public record Score(int value) implements Comparable<Score> {
    /** Neither side can force a line. */
    public static final Score DRAW = new Score(0);

    private static final int DISCS_A_SIDE = Position.CELLS / 2;

    /** The score of a side that wins with its next disc. */
    public static Score winAtOnce(Position position) {
        return new Score(DISCS_A_SIDE - position.discCount(position.toMove()));
    }

    /** Whether the side to move wins. */
    public boolean isWin() {
        return value > 0;
    }

    /** Whether the side to move loses. */
    public boolean isLoss() {
        return value < 0;
    }

    /** 1 for a win, 0 for a draw, -1 for a loss. */
    public int sign() {
        return Integer.signum(value);
    }

    /** The same result, seen from the other side. */
    public Score negate() {
        return new Score(-value);
    }

    /** How the game ends, if this is the score of {@code position} or of one of its columns. */
    public Outcome outcome(Position position) {
        return value == 0 ? Outcome.DRAW : Outcome.winFor(winner(position));
    }

    /** The N of "wins in N": the discs that the winner still drops from {@code position}, the last included. 0 for a draw. */
    public int distance(Position position) {
        return value == 0 ? 0 : DISCS_A_SIDE + 1 - Math.abs(value) - position.discCount(winner(position));
    }

    private Side winner(Position position) {
        return isWin() ? position.toMove() : position.toMove().other();
    }

    @Override
    public int compareTo(Score other) {
        return Integer.compare(value, other.value);
    }
}
