package fourinarow.app.online.rules;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.play.game.Ending;
import fourinarow.play.protocol.Room;
import java.util.Optional;

/** A test's own account of one game's clocks. */
final class ClockLedger {
    /** By colour: the time in which a move could have been saved, and how much of it may have been free. */
    private final long[] had = new long[2];

    private final long[] free = new long[2];

    void pass(Room room, int millis) {
        had[room.current().toMove().ordinal()] += room.current().hasBegun() ? millis : 0;
    }

    void stop(Room room) {
        free[room.current().toMove().ordinal()] += RoomRules.GRACE_MILLIS;
    }

    void check(Room room, long now) {
        long whole = room.terms().pace().millis();
        for (Side side : Side.values()) {
            long own = had[side.ordinal()];
            assertThat(whole - room.timeLeft(side, now))
                    .as("the time charged to %s", side)
                    .isBetween(Math.min(whole, own - free[side.ordinal()]), own);
            if (room.current().ending().equals(Optional.of(new Ending(Ending.Cause.TIME, side)))) {
                assertThat(own).isGreaterThanOrEqualTo(whole);
            }
        }
    }
}
