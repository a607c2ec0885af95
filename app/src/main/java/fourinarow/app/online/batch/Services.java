package fourinarow.app.online.batch;

import fourinarow.app.online.monitor.Metrics;
import fourinarow.app.online.monitor.Warnings;
import fourinarow.app.online.rules.Lifetime;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.rules.RoomRules;
import fourinarow.app.online.rules.SavedTournament;
import fourinarow.app.online.rules.Tournament;
import fourinarow.app.online.store.Database;
import fourinarow.app.online.store.RoomStore;
import fourinarow.app.online.store.ServerTime;
import fourinarow.app.online.store.StallStore;
import fourinarow.app.online.store.TournamentStore;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.Optional;

/** What every part of one server works with. */
public record Services(Database database, ServerTime time, Limits limits, Metrics metrics, Warnings warnings) {
    private static final SecureRandom RANDOM = new SecureRandom();

    public RoomStore rooms() {
        return new RoomStore(database, warnings::log);
    }

    public TournamentStore tournaments() {
        return new TournamentStore(database);
    }

    StallStore stalls() {
        return new StallStore(database);
    }

    /** What has expired stays in the database until the next sweep. */
    public boolean isAlive(Lifetime life) {
        return !life.isOver(time.latest().calendar());
    }

    public Optional<Tournament> findTournament(String id) throws SQLException {
        return tournaments().find(id).filter(saved -> isAlive(saved.life())).map(SavedTournament::tournament);
    }

    RoomRules rulesAt(long now) {
        return new RoomRules(now, RANDOM::nextInt);
    }
}
