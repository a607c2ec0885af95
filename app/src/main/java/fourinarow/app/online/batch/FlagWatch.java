package fourinarow.app.online.batch;

import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.rules.Stall;
import fourinarow.app.online.store.Peers;
import fourinarow.app.online.store.RoomStore;
import fourinarow.app.online.store.ServerTime;
import fourinarow.app.online.store.StallStore;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the flags that have fallen. First it stops the clock of whoever may be waiting for a silent server, or finding their way
 * back after an outage.
 */
final class FlagWatch {
    /** A clock with more left than this will not miss the seconds, and there may be very many such. */
    private static final long HORIZON = Duration.ofHours(1).toMillis();

    /** Enough to last until the next look. */
    private static final long AHEAD = Duration.ofSeconds(1).toMillis();

    /** After an outage all players come back at once, and a busy server may keep some of them waiting. */
    private static final long RETURN = Duration.ofSeconds(30).toMillis();

    private final ServerTime time;
    private final RoomAudience audience;
    private final Peers peers;
    private final RoomStore rooms;
    private final StallStore stalls;
    private long lost;
    private long resumedAt = Long.MIN_VALUE;

    FlagWatch(Services server, RoomAudience audience) {
        this.audience = audience;
        time = server.time();
        peers = server.database().peers();
        rooms = server.rooms();
        stalls = server.stalls();
    }

    /** The rooms to decide. One whose player is excused may turn out to have time left. */
    List<String> due(long now) throws SQLException {
        if (time.lost() > lost) {
            resumedAt = now;
        }
        lost = time.lost();
        excuse(peers.stranded(now + HORIZON), new Stall(now - Peers.SILENCE.toMillis(), now + AHEAD));
        if (now < resumedAt + RETURN) {
            excuse(absent(now + HORIZON), new Stall(now, now + AHEAD));
        }
        return rooms.due(now);
    }

    /** The keys of the players who are on no server, by room. */
    private Map<String, List<String>> absent(long dueBefore) throws SQLException {
        Map<String, List<String>> seats = rooms.seats(dueBefore);
        Set<String> present = audience.keysIn(seats.keySet());
        seats.values().forEach(keys -> keys.removeAll(present));
        seats.values().removeIf(List::isEmpty);
        return seats;
    }

    /** Stalls the rooms in which it is the turn of one of these keys. */
    private void excuse(Map<String, List<String>> keys, Stall stall) throws SQLException {
        if (!keys.isEmpty()) {
            List<String> awaited = rooms.findReadable(keys.keySet()).values().stream()
                    .filter(room ->
                            keys.getOrDefault(room.id(), List.of()).stream().anyMatch(room::isTurnOf))
                    .map(SavedRoom::id)
                    .toList();
            stalls.note(awaited, stall);
        }
    }
}
