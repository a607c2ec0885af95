package fourinarow.play.board;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.messages.Message;
import java.util.List;

/**
 * A sign on one cell.
 *
 * @param label a few letters inside it
 */
public record Mark(Hole hole, Kind kind, Message label) {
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
        LOOK,
        /** Marked by the author of a study. */
        MARKED,
        /** A good disc to pop. */
        POP,
        /** The disc that was here has been popped. */
        POPPED
    }

    public Mark(Hole cell, Kind kind) {
        this(cell, kind, Message.NONE);
    }

    /** Points at a game's last move, as {@code BEST}, {@code WRONG} or {@code LOOK}. Taking the draw has no place. */
    public static List<Mark> onLastMove(Replay game, Kind kind) {
        Move move = game.lastMove().orElseThrow();
        if (move.isPop()) {
            return List.of(new Mark(new Hole(move.column(), 0), kind == Kind.BEST ? Kind.POP : Kind.POPPED));
        }
        return game.latest().map(disc -> List.of(new Mark(disc, kind))).orElse(List.of());
    }

    public static Mark threat(Hole cell, Side side, Message label) {
        return new Mark(cell, side == Side.RED ? Kind.RED_THREAT : Kind.YELLOW_THREAT, label);
    }

    static Mark claim(Hole cell, Side side) {
        return new Mark(cell, side == Side.RED ? Kind.RED_CLAIM : Kind.YELLOW_CLAIM);
    }

    static Mark prize(Hole cell, Side side) {
        return new Mark(cell, side == Side.RED ? Kind.RED_PRIZE : Kind.YELLOW_PRIZE);
    }

    static Mark step(Hole cell, Side side, int number) {
        return new Mark(cell, side == Side.RED ? Kind.RED_STEP : Kind.YELLOW_STEP, Message.number(number));
    }

    public boolean isDiscToCome() {
        return kind == Kind.RED_STEP || kind == Kind.YELLOW_STEP;
    }
}
