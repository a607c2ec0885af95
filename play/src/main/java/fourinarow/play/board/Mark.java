package fourinarow.play.board;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Side;
import fourinarow.play.messages.Message;

/**
 * A sign on one cell.
 *
 * @param label a few letters inside it
 */
public record Mark(Cell cell, Kind kind, Message label) {
    public enum Kind {
        /** The computer could make four here. */
        DANGER,
        /** A disc of a winning line. */
        WINNER,
        /** A good place to play. */
        BEST,
        /** The disc that was a mistake, or a cell to stay out of. */
        WRONG,
        /** One more red disc here makes four. */
        RED_THREAT,
        YELLOW_THREAT,
        /** A red disc that is still to come. */
        RED_STEP,
        YELLOW_STEP,
        /** Red gets this cell by answering on top. */
        RED_CLAIM,
        YELLOW_CLAIM,
        /** The same, for a cell of the line that results. */
        RED_PRIZE,
        YELLOW_PRIZE,
        /** One of two cells with the same letter: each side gets one. */
        TWIN,
        /** Worth a look. */
        LOOK
    }

    public Mark(Cell cell, Kind kind) {
        this(cell, kind, Message.NONE);
    }

    public static Mark threat(Cell cell, Side side, Message label) {
        return new Mark(cell, side == Side.RED ? Kind.RED_THREAT : Kind.YELLOW_THREAT, label);
    }

    static Mark claim(Cell cell, Side side) {
        return new Mark(cell, side == Side.RED ? Kind.RED_CLAIM : Kind.YELLOW_CLAIM);
    }

    static Mark prize(Cell cell, Side side) {
        return new Mark(cell, side == Side.RED ? Kind.RED_PRIZE : Kind.YELLOW_PRIZE);
    }

    static Mark step(Cell cell, Side side, int number) {
        return new Mark(cell, side == Side.RED ? Kind.RED_STEP : Kind.YELLOW_STEP, Message.number(number));
    }

    public boolean isDiscToCome() {
        return kind == Kind.RED_STEP || kind == Kind.YELLOW_STEP;
    }
}
