package fourinarow.play.review;

import fourinarow.play.answers.JudgedMove;

/** A move that the story of a game stops at. */
public record Moment(Role role, JudgedMove move) {
    public enum Role {
        ERROR,
        /** The player's best move of a game that they won. */
        BEST_MOVE,
        /** From here the winner had a way to win that can be seen, and never let go of it. */
        FORCED_WIN,
        /** The third disc of the line that won. */
        WINNING_THREAT
    }
}
