package fourinarow.tools.load;

import fourinarow.engine.game.Side;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import java.time.Duration;
import java.util.OptionalLong;

/** Holds what a bot's clock is charged against how long the bot really took. */
final class Stopwatch {
    private final Measurements measurements;
    private OptionalLong thinkingSince = OptionalLong.empty();
    private long turnMillis;
    private long gameMillis;
    private int clockBefore;
    private int round;
    private int discs = -1;
    private boolean over;

    Stopwatch(Measurements measurements) {
        this.measurements = measurements;
    }

    /** The bot has made its move. Whatever time passes now is the server's. */
    void stop() {
        thinkingSince.ifPresent(since ->
                turnMillis = Duration.ofNanos(System.nanoTime() - since).toMillis());
        thinkingSince = OptionalLong.empty();
    }

    void see(Room room, Seat seat) {
        if (room.round() != round) {
            round = room.round();
            clockBefore = room.terms().pace().millis();
            gameMillis = 0;
            discs = -1;
            over = false;
        }
        if (over || room.guest().isEmpty() || (room.game().length() == discs && room.inPlay())) {
            return;
        }
        stop();
        int clock = room.current().clocks().of(room.side(seat));
        measurements.overcharged(clockBefore - clock - turnMillis);
        gameMillis += turnMillis;
        if (ranOutTooSoon(room, room.side(seat))) {
            measurements.flagged();
        }
        clockBefore = clock;
        turnMillis = 0;
        discs = room.game().length();
        over = !room.inPlay();
        thinkingSince = room.isTurnOf(seat) ? OptionalLong.of(System.nanoTime()) : OptionalLong.empty();
    }

    private boolean ranOutTooSoon(Room room, Side side) {
        return room.current()
                .ending()
                .filter(ending -> ending.by() == side)
                .filter(ending -> switch (ending.cause()) {
                    case TIME -> gameMillis < room.terms().pace().millis();
                    case CALLED_OFF -> turnMillis < room.terms().firstMoveMillis();
                    default -> false;
                })
                .isPresent();
    }
}
