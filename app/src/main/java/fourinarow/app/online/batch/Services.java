package fourinarow.app.online.batch;

import fourinarow.app.online.monitor.Metrics;
import fourinarow.app.online.monitor.Warnings;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.rules.RoomRules;
import fourinarow.app.online.store.Database;
import fourinarow.app.online.store.RoomStore;
import fourinarow.app.online.store.ServerTime;
import java.security.SecureRandom;

/** What the keepers of rooms and of tournaments both work with. */
public record Services(Database database, ServerTime time, Limits limits, Metrics metrics, Warnings warnings) {
    private static final SecureRandom RANDOM = new SecureRandom();

    public RoomStore rooms() {
        return new RoomStore(database, warnings::log);
    }

    RoomRules rulesAt(long now) {
        return new RoomRules(now, RANDOM::nextInt);
    }
}
