package fourinarow.engine.advice;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Score;
import fourinarow.engine.rules.Board;

/**
 * What perfect play makes of a position in any game, for the side to move. It is always exact. The better of two is the
 * greater: a sooner win, or a later loss.
 *
 * @param sign 1 for a win, 0 for a draw, -1 for a loss
 * @param distance the N of "wins in N": the moves that the winner still makes, the last included. 0 for a draw, and
 *     for a pop that completes only the other side's line
 */
public record Forecast(int sign, int distance) implements Comparable<Forecast> {
    public static final Forecast DRAW = new Forecast(0, 0);

    public static Forecast winIn(int moves) {
        return new Forecast(1, moves);
    }

    public static Forecast lossIn(int moves) {
        return new Forecast(-1, moves);
    }

    /** The inverse of {@link #score}. */
    public static Forecast of(int score, Board board) {
        int size = Math.abs(score);
        int free = board.rules().cells() - board.discCount();
        int distance = board.rules().popOut() ? size : (free + (score > 0 ? 3 : 2)) / 2 - size;
        return score == 0 ? DRAW : new Forecast(Integer.signum(score), distance);
    }

    /** The number that the commands print, if this is of {@code board} or of one of its moves: see {@link Score}. */
    public int score(Board board) {
        int free = board.rules().cells() - board.discCount();
        return sign * (board.rules().popOut() ? Math.max(distance, 1) : (free + (isWin() ? 3 : 2)) / 2 - distance);
    }

    public boolean isWin() {
        return sign > 0;
    }

    public boolean isLoss() {
        return sign < 0;
    }

    /** How the game ends, if this is of {@code board} or of one of its moves. */
    public Outcome outcome(Board board) {
        return sign == 0
                ? Outcome.DRAW
                : Outcome.winFor(isWin() ? board.toMove() : board.toMove().other());
    }

    /** If this is a move's, that of the position after it, for the other side. */
    public Forecast afterMove() {
        return new Forecast(-sign, isWin() ? distance - 1 : distance);
    }

    /** If this is a position's, that of the move that led to it, for the other side. */
    public Forecast beforeMove() {
        return new Forecast(-sign, isLoss() ? distance + 1 : distance);
    }

    @Override
    public int compareTo(Forecast other) {
        return sign != other.sign
                ? Integer.compare(sign, other.sign)
                : sign * Integer.compare(other.distance, distance);
    }
}
