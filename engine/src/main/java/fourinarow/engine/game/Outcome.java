package fourinarow.engine.game;

import java.util.Optional;

/** How a game ended. */
public enum Outcome {
    RED_WINS,
    YELLOW_WINS,
    DRAW;

    /** The outcome in which {@code winner} wins. */
    public static Outcome winFor(Side winner) {
        return winner == Side.RED ? RED_WINS : YELLOW_WINS;
    }

    /** Empty for a draw. */
    public Optional<Side> winner() {
        return this == DRAW ? Optional.empty() : Optional.of(this == RED_WINS ? Side.RED : Side.YELLOW);
    }
}
