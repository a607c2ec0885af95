package fourinarow.app.online.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Servers hear of changes by NOTIFY, and read who is where from a table whose rows last as long as a lease. */
final class PostgresPeers implements Peers {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresPeers.class);

    /** A notification holds 8,000 bytes. */
    private static final int WORDS_PER_NOTICE = 500;

    // A notice is its sender's id, and then words: a room's id, a tournament's after this mark, or EVERYTHING.
    private static final String TOURNAMENT = "t:";
    private static final String EVERYTHING = "*";

    private final String id = UUID.randomUUID().toString();
    private final Database database;
    private final NotifyChannel channel;
    private final Leases leases;
    private Runnable missedNews = () -> {};

    PostgresPeers(Database database, DataSource source) {
        this.database = database;
        channel = new NotifyChannel(source);
        leases = new Leases(database, id);
    }

    @Override
    public void listen(Listener listener) {
        missedNews = listener::missedNews;
        channel.listen(missedNews, notice -> hear(List.of(notice.split(" ")), listener));
        try {
            probe();
        } catch (SQLException e) {
            LOG.warn(e.getMessage());
        }
    }

    @Override
    public void announce(Sql transaction, Collection<String> rooms, Collection<String> tournaments)
            throws SQLException {
        List<String> words = new ArrayList<>(rooms);
        tournaments.forEach(tournament -> words.add(TOURNAMENT + tournament));
        for (int from = 0; from < words.size(); from += WORDS_PER_NOTICE) {
            List<String> some = words.subList(from, Math.min(words.size(), from + WORDS_PER_NOTICE));
            NotifyChannel.send(transaction, id + " " + String.join(" ", some));
        }
    }

    @Override
    public Map<String, List<String>> audiences(Collection<String> rooms) throws SQLException {
        return keysByRoom(
                "SELECT room, keys FROM audience WHERE server <> ? AND strpos(?, server) = 0 AND room"
                        + database.isAmong(),
                id,
                String.join(" ", leases.lapsed()),
                Sql.array(rooms));
    }

    @Override
    public Map<String, List<String>> stranded(long dueBefore) throws SQLException {
        Set<String> silent = leases.silent();
        return silent.isEmpty() ? Map.of() : keysByRoom("""
                SELECT id, seat FROM room, unnest(ARRAY[host_key, guest_key]) AS seat
                WHERE due < ? AND seat IS NOT NULL AND NOT EXISTS (
                  SELECT 1 FROM audience WHERE room = id AND strpos(keys, seat) > 0 AND strpos(?, server) = 0)""", dueBefore, String.join(" ", silent));
    }

    @Override
    public void publish(Map<String, List<String>> audiences) throws SQLException {
        database.write(sql -> {
            sql.update(
                    "DELETE FROM audience WHERE server = ? AND room" + database.isAmong(),
                    id,
                    Sql.array(audiences.keySet()));
            int[] written = sql.updateEach(
                    "INSERT INTO audience SELECT ?, id, ? FROM server WHERE id = ?",
                    audiences.entrySet().stream()
                            .filter(audience -> !audience.getValue().isEmpty())
                            .map(audience -> List.of(audience.getKey(), String.join(" ", audience.getValue()), id))
                            .toList());
            announce(sql, audiences.keySet(), List.of());
            return written;
        });
    }

    @Override
    public boolean renewLease() throws SQLException {
        boolean held = leases.renew();
        if (leases.look()) {
            missedNews.run();
        }
        return held;
    }

    void probe() throws SQLException {
        // To the others it is a notice from an unknown server, with no words.
        channel.awaitEcho(database, UUID.randomUUID().toString());
    }

    void leave() {
        channel.stop();
        try {
            database.write(sql -> {
                leases.surrender(sql);
                announce(sql, List.of(EVERYTHING), List.of());
                return true;
            });
        } catch (SQLException e) {
            LOG.warn("the other servers will miss this one when its lease ends: {}", e.getMessage());
        }
    }

    private void hear(List<String> notice, Listener listener) {
        if (notice.get(0).equals(id)) {
            return;
        }
        List<String> rooms = new ArrayList<>();
        List<String> tournaments = new ArrayList<>();
        for (String word : notice.subList(1, notice.size())) {
            if (word.equals(EVERYTHING)) {
                listener.missedNews();
            } else if (word.startsWith(TOURNAMENT)) {
                tournaments.add(word.substring(TOURNAMENT.length()));
            } else {
                rooms.add(word);
            }
        }
        listener.changed(rooms, tournaments);
    }

    private Map<String, List<String>> keysByRoom(String select, Object... values) throws SQLException {
        Map<String, List<String>> keys = new HashMap<>();
        database.read(sql -> sql.query(
                select,
                row -> keys.computeIfAbsent(row.getString(1), room -> new ArrayList<>())
                        .addAll(List.of(row.getString(2).split(" "))),
                values));
        return keys;
    }
}
