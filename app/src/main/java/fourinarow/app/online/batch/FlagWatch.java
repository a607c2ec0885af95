package fourinarow.app.online.batch;

import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.rules.Stall;
import fourinarow.app.online.store.Peers;
import fourinarow.app.online.store.RoomStore;
import fourinarow.app.online.store.StallStore;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Finds the flags that have fallen. First it stops the clock of whoever may be waiting for a silent server. */
final class FlagWatch {
    /** A clock with more left than this will not miss the seconds, and there may be very many such. */
    private static final long HORIZON = Duration.ofHours(1).toMillis();

    /** Enough to last until the next look. */
    private static final long AHEAD = Duration.ofSeconds(1).toMillis();

    private final Peers peers;
    private final RoomStore rooms;
    private final StallStore stalls;

    FlagWatch(Services server) {
        peers = server.database().peers();
        rooms = server.rooms();
        stalls = new StallStore(server.database());
    }

    /** The rooms to decide. One whose player is excused may turn out to have time left. */
    List<String> due(long now) throws SQLException {
        Map<String, List<String>> stranded = peers.stranded(now + HORIZON);
        if (!stranded.isEmpty()) {
            List<String> awaited = rooms.findReadable(stranded.keySet()).values().stream()
                    .filter(room ->
                            stranded.getOrDefault(room.id(), List.of()).stream().anyMatch(room::isTurnOf))
                    .map(SavedRoom::id)
                    .toList();
            stalls.note(awaited, new Stall(now - Peers.SILENCE.toMillis(), now + AHEAD));
        }
        return rooms.due(now);
    }
}
