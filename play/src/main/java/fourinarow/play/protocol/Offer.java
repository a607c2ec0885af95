package fourinarow.play.protocol;

import fourinarow.engine.game.Side;

/**
 * What one player has proposed to the other.
 *
 * @param declined it then stays until the next move, so that it cannot be pressed again and again
 */
public record Offer(Kind kind, Side by, boolean declined) {
    public enum Kind {
        DRAW,
        /** Of the proposer's latest disc, and of the reply to it. */
        TAKE_BACK
    }
}
