package fourinarow.play.game;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import java.util.Optional;

/**
 * How a game ended, where the board does not tell.
 *
 * @param by who resigned, ran out of time, accepted the draw, or else was to move
 */
public record Ending(Cause cause, Side by) {
    public enum Cause {
        RESIGNED,
        TIME,
        AGREED,
        /** Pop Out can go on for ever, and a server cannot keep that. */
        TOO_LONG,
        /** Called off by the end of its tournament. */
        STOPPED,
        CALLED_OFF
    }

    /** Empty for a game that was called off. */
    public Optional<Outcome> outcome() {
        return switch (cause) {
            case RESIGNED, TIME -> Optional.of(Outcome.winFor(by.other()));
            case AGREED, TOO_LONG -> Optional.of(Outcome.DRAW);
            case STOPPED, CALLED_OFF -> Optional.empty();
        };
    }
}
