package fourinarow.app.online.store;

import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.rules.SavedTournament;
import fourinarow.app.online.rules.Tournament;
import fourinarow.play.Fields;
import fourinarow.play.protocol.JoinCode;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The tournaments. Their games are rooms. */
public final class TournamentStore extends ExpiringStore {
    private static final String WRITE = versionedWrite("tournament", "organiser_key", "under_way", "state", "code");

    public TournamentStore(Database database) {
        super(database, "tournament", "TRUE");
    }

    /** An expired one too, until it is deleted. */
    public Optional<SavedTournament> find(String id) throws SQLException {
        return findBy("id", id);
    }

    public Optional<SavedTournament> find(JoinCode code) throws SQLException {
        return findBy("code", code.letters());
    }

    public List<String> underWay() throws SQLException {
        return database.read(
                sql -> sql.query("SELECT id FROM tournament WHERE under_way = 1", row -> row.getString(1)));
    }

    /** Saves it together with its new and changed rooms. False, and nothing is saved, if another server got there first. */
    public boolean save(SavedTournament saved, List<SavedRoom> rooms) throws SQLException {
        Tournament tournament = saved.tournament();
        List<Object> row = values(
                saved.id(),
                saved.life(),
                saved.organiserKey(),
                tournament.underWay() ? 1 : 0,
                TournamentJson.write(tournament).toString(),
                saved.code().map(JoinCode::letters));
        return database.write(sql -> {
            boolean written = sql.update(WRITE, row.toArray()) > 0;
            if (written) {
                RoomStore.write(
                        sql,
                        rooms.stream()
                                .map(room -> new RoomStore.Change(room, List.of()))
                                .toList());
                database.peers().announce(sql, rooms.stream().map(SavedRoom::id).toList(), List.of(saved.id()));
            }
            return written;
        });
    }

    private Optional<SavedTournament> findBy(String column, String value) throws SQLException {
        String select = "SELECT * FROM tournament WHERE " + column + " = ?";
        return database.read(sql -> sql.query(select, TournamentStore::read, value)).stream()
                .findFirst();
    }

    private static SavedTournament read(ResultSet row) throws SQLException {
        Tournament tournament = Fields.read(row.getString("state"), TournamentJson::read)
                .orElseThrow(() -> new SQLException("its row is damaged"));
        return new SavedTournament(
                row.getString("id"),
                lifetime(row),
                tournament,
                row.getString("organiser_key"),
                Optional.ofNullable(row.getString("code")).map(JoinCode::new));
    }
}
