package fourinarow.app.online.store;

import fourinarow.app.online.rules.Keys;
import fourinarow.app.online.rules.RoomRules;
import fourinarow.app.online.rules.SavedRoom;
import fourinarow.play.Fields;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.RoomJson;
import fourinarow.play.protocol.RoomNews;
import fourinarow.play.protocol.RoomNews.Finished;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rooms, and a record of each game that has had a result in them. */
public final class RoomStore extends ExpiringStore {
    /** A room's next state, and the games that ended on the way to it. */
    public record Change(SavedRoom saved, List<Finished> games) {}

    /** The room of a tournament's game that has had a result. */
    public record Concluded(SavedRoom saved, Instant at) {}

    private static final String WRITE = versionedWrite("room", "host_key", "guest_key", "state", "due", "tournament");

    private final Consumer<String> warnings;

    /** {@code warnings} hears of each damaged row that is passed over. */
    public RoomStore(Database database, Consumer<String> warnings) {
        super(database, "room", "tournament IS NULL");
        this.warnings = warnings;
    }

    /** By id, the expired ones that are not yet deleted included. Throws if one of them is damaged. */
    public Map<String, SavedRoom> find(Collection<String> ids) throws SQLException {
        return byId(database.read(sql -> sql.query(among(), RoomStore::read, Sql.array(ids))));
    }

    /** The same, less those that are damaged. */
    public Map<String, SavedRoom> findReadable(Collection<String> ids) throws SQLException {
        return byId(readable(among(), RoomStore::read, Sql.array(ids)));
    }

    /** The rooms in which a flag has fallen by this moment of the server's time. */
    public List<String> due(long now) throws SQLException {
        return database.read(sql -> sql.query("SELECT id FROM room WHERE due <= ?", row -> row.getString(1), now));
    }

    /** The keys to the seats, by room, where a flag falls before this moment. */
    public Map<String, List<String>> seats(long dueBefore) throws SQLException {
        Map<String, List<String>> seats = new HashMap<>();
        database.read(sql -> sql.query(
                "SELECT id, host_key, guest_key FROM room WHERE due < ?",
                row -> seats.put(row.getString(1), new ArrayList<>(List.of(row.getString(2), row.getString(3)))),
                dueBefore));
        return seats;
    }

    public List<Finished> games(String room, int after) throws SQLException {
        return readable(
                "SELECT room AS id, ended, state FROM game WHERE room = ? AND round > ? ORDER BY round LIMIT "
                        + RoomNews.MOST_GAMES,
                row -> new Finished(row.getLong("ended"), state(row)),
                room,
                after);
    }

    /** When the latest game with a result ended, by room, in milliseconds since 1970. */
    public Map<String, Long> lastEnds(Collection<String> ids) throws SQLException {
        Map<String, Long> ends = new HashMap<>();
        if (!ids.isEmpty()) {
            database.read(sql -> sql.query(
                    "SELECT room, max(ended) FROM game WHERE room" + database.isAmong() + " GROUP BY room",
                    row -> ends.put(row.getString(1), row.getLong(2)),
                    Sql.array(ids)));
        }
        return ends;
    }

    /** A tournament's rooms whose games have had a result, in the order of their ends. */
    public List<Concluded> playedIn(String tournament) throws SQLException {
        return readable(
                "SELECT room.*, ended FROM room JOIN game ON room = id WHERE tournament = ? ORDER BY ended, id",
                row -> new Concluded(read(row), Instant.ofEpochMilli(row.getLong("ended"))),
                tournament);
    }

    /** Returns, once they are on the disk, the ids of those that were saved. Another server got to the rest first. */
    public Set<String> save(List<Change> changes) throws SQLException {
        return database.write(sql -> {
            List<Change> written = write(sql, changes);
            Set<String> ids = written.stream().map(change -> change.saved.id()).collect(Collectors.toSet());
            Set<String> tournaments = written.stream()
                    .flatMap(change -> change.saved.room().terms().tournament().stream())
                    .collect(Collectors.toSet());
            database.peers().announce(sql, ids, tournaments);
            return ids;
        });
    }

    static List<Change> write(Sql sql, List<Change> changes) throws SQLException {
        // Servers that lock rows in one order cannot deadlock.
        List<Change> ordered = changes.stream()
                .sorted(Comparator.comparing(change -> change.saved.id()))
                .toList();
        int[] counts = sql.updateEach(
                WRITE, ordered.stream().map(change -> values(change.saved)).toList());
        List<Change> written = IntStream.range(0, counts.length)
                .filter(i -> counts[i] > 0)
                .mapToObj(ordered::get)
                .toList();
        sql.updateEach(
                "INSERT INTO game VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                written.stream()
                        .flatMap(change -> change.games.stream()
                                .map(game -> List.<Object>of(
                                        change.saved.id(), game.room().round(), game.at(), text(game.room()))))
                        .toList());
        return written;
    }

    private String among() {
        return "SELECT * FROM room WHERE id" + database.isAmong();
    }

    private static Map<String, SavedRoom> byId(List<SavedRoom> rooms) {
        Map<String, SavedRoom> found = new HashMap<>();
        rooms.forEach(room -> found.put(room.id(), room));
        return found;
    }

    private <T> List<T> readable(String select, Sql.RowReader<T> reader, Object... values) throws SQLException {
        Sql.RowReader<Stream<T>> lenient = row -> {
            try {
                return Stream.of(reader.read(row));
            } catch (SQLDataException damaged) {
                warnings.accept("passed over room " + Keys.label(row.getString("id")) + ": " + damaged.getMessage());
                return Stream.empty();
            }
        };
        return database.read(sql -> sql.query(select, lenient, values)).stream()
                .flatMap(rows -> rows)
                .toList();
    }

    private static List<Object> values(SavedRoom saved) {
        Room room = saved.room();
        return values(
                saved.id(),
                saved.life(),
                saved.hostKey(),
                saved.guestKey(),
                text(room),
                RoomRules.due(room),
                room.terms().tournament());
    }

    private static SavedRoom read(ResultSet row) throws SQLException {
        return new SavedRoom(
                row.getString("id"),
                lifetime(row),
                state(row),
                row.getString("host_key"),
                Optional.ofNullable(row.getString("guest_key")));
    }

    private static String text(Room room) {
        return RoomJson.write(room).toString();
    }

    private static Room state(ResultSet row) throws SQLException {
        return Fields.read(row.getString("state"), RoomJson::read)
                .orElseThrow(() -> new SQLDataException("its row is damaged"));
    }
}
