package fourinarow.play.online;

import static fourinarow.play.messages.ClockFace.HOUR;
import static fourinarow.play.messages.ClockFace.SECOND;
import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.play.messages.ClockFace;
import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Room;
import java.util.Optional;

/**
 * A room's clocks at one moment. They only show the time: it is the server that lets a flag fall.
 *
 * @param now in the server's time
 */
public record Countdown(Room room, long now) {

    public boolean isTimed() {
        return room.terms().pace() != Pace.UNTIMED;
    }

    public Message face(Side side) {
        return ClockFace.of(room.timeLeft(side, now));
    }

    public boolean isRunning(Side side) {
        return isTimed() && room.current().hasBegun() && room.isTurnOf(room.seat(side));
    }

    /** Whether a side is close to losing on time, or to having the game called off. */
    public boolean isLow(Side side) {
        int low = switch (room.terms().pace()) {
            case UNTIMED -> -1;
            case ONE_MINUTE -> 10 * SECOND;
            case THREE_MINUTES, THREE_PLUS_TWO -> 20 * SECOND;
            case TEN_MINUTES -> 30 * SECOND;
            case DAY_A_MOVE -> HOUR;
        };
        return room.inPlay() && left(side) <= low;
    }

    public Message warning(Side side) {
        return ClockFace.warning(left(side));
    }

    /** How long a first move may still take. Nothing once both have moved. */
    public Message firstMove(boolean playersTurn) {
        return room.current().hasBegun()
                ? Message.NONE
                : untilDeadline()
                        .map(left ->
                                say("clock.first-move").with("you", playersTurn).with("time", ClockFace.of(left)))
                        .orElse(Message.NONE);
    }

    /** The milliseconds until the next whole second; empty while no time is running out. */
    public Optional<Integer> untilTick() {
        return untilDeadline().filter(left -> left > 0).map(ClockFace::untilTick);
    }

    private int left(Side side) {
        return side == room.current().toMove() ? untilDeadline().orElse(0) : room.timeLeft(side, now);
    }

    private Optional<Integer> untilDeadline() {
        return room.deadline().map(deadline -> (int) Math.max(0, deadline - now));
    }
}
