package fourinarow.engine.solver;

import fourinarow.engine.rules.Board;
import fourinarow.engine.sized.Ranks;
import org.jspecify.annotations.Nullable;

/** What perfect play makes of a board or a move, in any game, for the side to move. The greater is the better. */
public final class Fate implements Comparable<Fate> {
    /** Neither side can force a line. */
    public static final Fate DRAW = new Fate(0);

    /** The longest win of Pop Out that is looked for. Every other game is over sooner. */
    public static final int MAX_TURNS = Ranks.MAX_TURNS;

    private final int rank;

    Fate(int rank) {
        this.rank = rank;
    }

    /** The side to move wins with its {@code turns}th move from now, 1 to {@link #MAX_TURNS}. */
    public static Fate winIn(int turns) {
        if (turns < 1 || turns > MAX_TURNS) {
            throw new IllegalArgumentException("no win in " + turns);
        }
        return new Fate(Ranks.winIn(turns));
    }

    /** The other side wins with its {@code turns}th move from now, 1 to {@link #MAX_TURNS}. */
    public static Fate lossIn(int turns) {
        return new Fate(-winIn(turns).rank);
    }

    /** Whether the side to move wins. */
    public boolean isWin() {
        return rank > 0;
    }

    /** Whether the side to move loses. */
    public boolean isLoss() {
        return rank < 0;
    }

    /** 1 for a win, 0 for a draw, -1 for a loss. */
    public int sign() {
        return Integer.signum(rank);
    }

    /**
     * The N of "wins in N": the moves that the winner still makes, the last included. 0 for a draw, and for a pop that
     * completes only the other side's line.
     */
    public int turns() {
        return rank == 0 ? 0 : Ranks.turns(rank);
    }

    /**
     * This as a score, if it is the fate of {@code board} or of one of its moves. A win with the game's nth disc scores
     * 1 + (cells − n) / 2, as in the classic game. In Pop Out a score is {@link #turns}, but at least 1, negative for a loss.
     */
    public int score(Board board) {
        if (board.rules().popOut()) {
            return sign() * Math.max(turns(), 1);
        }
        int lastDisc = board.discCount() + 2 * turns() - (isWin() ? 1 : 0);
        return sign() * (1 + (board.rules().cells() - lastDisc) / 2);
    }

    int rank() {
        return rank;
    }

    @Override
    public int compareTo(Fate other) {
        return Integer.compare(rank, other.rank);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fate that && rank == that.rank;
    }

    @Override
    public int hashCode() {
        return rank;
    }

    /** Such as {@code win in 3}. */
    @Override
    public String toString() {
        return rank == 0 ? "draw" : (isWin() ? "win in " : "loss in ") + turns();
    }
}
