package fourinarow.app.online.store;

import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.rules.SavedTournament;
import fourinarow.app.online.rules.Tournament;
import fourinarow.play.Fields;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** The tournaments. Their games are rooms. */
public final class TournamentStore extends Rows {
    private static final String WRITE = versionedWrite("tournament", "organiser_key", "under_way", "state");

    public TournamentStore(Database database) {
        super(database, "tournament", "TRUE");
    }

    /** An expired one too, until it is deleted. */
    public Optional<SavedTournament> find(String id) throws SQLException {
        return database
                .read(sql -> sql.query("SELECT * FROM tournament WHERE id = ?", TournamentStore::read, id))
                .stream()
                .findFirst();
    }

    public List<String> underWay() throws SQLException {
        return database.read(
                sql -> sql.query("SELECT id FROM tournament WHERE under_way = 1", row -> row.getString(1)));
    }

    /** Saves it together with its new rooms. False, and nothing is saved, if another server got there first. */
    public boolean save(SavedTournament saved, List<SavedRoom> opened) throws SQLException {
        Tournament tournament = saved.tournament();
        List<Object> row = values(
                saved.id(),
                saved.life(),
                saved.organiserKey(),
                tournament.underWay() ? 1 : 0,
                TournamentJson.write(tournament).toString());
        return database.write(sql -> {
            boolean written = sql.update(WRITE, row.toArray()) > 0;
            if (written) {
                RoomStore.write(
                        sql,
                        opened.stream()
                                .map(room -> new RoomStore.Change(room, List.of()))
                                .toList());
                database.peers().announce(sql, List.of(), List.of(saved.id()));
            }
            return written;
        });
    }

    private static SavedTournament read(ResultSet row) throws SQLException {
        Tournament tournament = Fields.read(row.getString("state"), TournamentJson::read)
                .orElseThrow(() -> new SQLException("its row is damaged"));
        return new SavedTournament(row.getString("id"), lifetime(row), tournament, row.getString("organiser_key"));
    }
}
