package fourinarow.engine.advice;

/** Why a move is good or bad: what it does about whose way to win. */
public record Reason(Effect effect, Proof proof) {
    public enum Effect {
        /** Carries out one's own. */
        MAKES,
        /** Prevents the other side's, and does not just put it off. */
        STOPS,
        /** Passes up one's own. */
        MISSES,
        /** Lets the other side carry out theirs. */
        ALLOWS,
        /** Lands directly under the other side's threat. */
        PLAYS_UNDER,
        /** Lands directly under one's own threat, which the other side then blocks. */
        GIVES_UP,
        /** Is no error, but the other side carries out theirs all the same. */
        CANNOT_STOP,
        /** Is a pop that completes the other side's line, in the proof's threats, and so ends the game. */
        HANDS_OVER;

        /** Whether the proof starts from the board after the move, and not from the one before it. */
        public boolean followsMove() {
            return this != MAKES && this != STOPS && this != MISSES;
        }
    }
}
