package fourinarow.engine.advice;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Side;
import java.util.List;

/**
 * Why a move is good or bad: what it does about whose idea, with the cells to draw.
 *
 * @param side whose idea it is
 * @param moves the discs that carry the idea out, in turn and starting with {@code side}: from after the move if it
 *     {@link Effect#ALLOWS} the idea, and otherwise from before it. None for a threat that is there already
 * @param threats where {@code side} then makes four
 */
public record Reason(Effect effect, Idea idea, Side side, List<Cell> moves, List<Cell> threats) {
    /** What the move does about the idea. */
    public enum Effect {
        /** Carries out one's own. */
        MAKES,
        /** Prevents the other side's. */
        STOPS,
        /** Passes up one's own. */
        MISSES,
        /** Lets the other side carry out theirs. */
        ALLOWS,
        /** Lands directly under the other side's threat. */
        PLAYS_UNDER,
        /** Lands directly under one's own threat, which the other side then blocks. */
        GIVES_UP
    }

    /** A way to win. */
    public enum Idea {
        /** A single threat. */
        FOUR,
        /** Two threats that can both be played next. */
        DOUBLE_THREAT,
        /** Two threats, one directly above the other. */
        STACKED_THREATS,
        /** A threat with every move, each leaving one reply, until one cannot be met. */
        FORCING_SEQUENCE,
        /** Like a forcing sequence but for one quiet move, after which every reply loses; the moves show the longest. */
        TRAP,
        /**
         * A threat, on the board or one move away, that every best defence ends by playing under. The moves are one such
         * line, up to that disc.
         */
        WAITING_THREAT,
        /** The same, except that the threat's cell depends on the defence, and only its row's parity is certain. */
        ROW_PARITY
    }

    public Reason {
        moves = List.copyOf(moves);
        threats = List.copyOf(threats);
    }
}
