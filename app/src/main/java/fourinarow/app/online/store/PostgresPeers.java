package fourinarow.app.online.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Servers hear of changes by NOTIFY, and read who is where from a table whose rows last as long as a lease. */
final class PostgresPeers implements Peers {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresPeers.class);
    private static final String LEASE = "now() + interval '10 seconds'";

    /** A notification holds 8,000 bytes. */
    private static final int ROOMS_PER_NOTICE = 500;

    private static final String EVERY_ROOM = "*";

    private final String id = UUID.randomUUID().toString();
    private final Database database;
    private final NotifyChannel channel;

    PostgresPeers(Database database, DataSource source) {
        this.database = database;
        channel = new NotifyChannel(source);
    }

    @Override
    public void listen(Consumer<List<String>> changed, Runnable missedNews) {
        channel.listen(missedNews, notice -> {
            List<String> words = List.of(notice.split(" "));
            if (words.contains(EVERY_ROOM)) {
                missedNews.run();
            } else if (!words.get(0).equals(id)) {
                changed.accept(words.subList(1, words.size()));
            }
        });
    }

    @Override
    public void announce(Sql transaction, Collection<String> rooms) throws SQLException {
        List<String> all = List.copyOf(rooms);
        for (int from = 0; from < all.size(); from += ROOMS_PER_NOTICE) {
            List<String> some = all.subList(from, Math.min(all.size(), from + ROOMS_PER_NOTICE));
            NotifyChannel.send(transaction, id + " " + String.join(" ", some));
        }
    }

    @Override
    public Map<String, List<String>> audiences(Collection<String> rooms) throws SQLException {
        Map<String, List<String>> keys = new HashMap<>();
        database.read(sql -> sql.query(
                "SELECT room, keys FROM audience WHERE server <> ? AND room" + database.isAmong(),
                row -> keys.computeIfAbsent(row.getString(1), room -> new ArrayList<>())
                        .addAll(List.of(row.getString(2).split(" "))),
                id,
                Sql.array(rooms)));
        return keys;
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
            announce(sql, audiences.keySet());
            return written;
        });
    }

    @Override
    public boolean renewLease() throws SQLException {
        boolean held =
                database.write(sql -> sql.update("UPDATE server SET leased_until = " + LEASE + " WHERE id = ?", id))
                        > 0;
        if (!held) {
            database.write(sql -> sql.update("INSERT INTO server VALUES (?, " + LEASE + ")", id));
        }
        forget("leased_until < now()");
        return held;
    }

    void probe() throws SQLException {
        if (!channel.isListening()) {
            throw new SQLException("not listening to the other servers");
        }
    }

    void leave() {
        channel.stop();
        try {
            forget("id = ?", id);
        } catch (SQLException e) {
            LOG.warn("the other servers will miss this one when its lease ends: {}", e.getMessage());
        }
    }

    /** Deletes servers, and their audiences with them. */
    private void forget(String condition, Object... values) throws SQLException {
        database.write(sql -> {
            int gone = sql.update("DELETE FROM server WHERE " + condition, values);
            if (gone > 0) {
                announce(sql, List.of(EVERY_ROOM));
            }
            return gone;
        });
    }
}
