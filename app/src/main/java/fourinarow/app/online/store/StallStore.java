package fourinarow.app.online.store;

import fourinarow.app.online.rules.Stall;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The spells that are still to be left off the clocks of single rooms. Whichever server next decides the room does so. */
public final class StallStore {
    private final Database database;

    public StallStore(Database database) {
        this.database = database;
    }

    /**
     * By room. Empty if another server has put the time back since this one's beat, which left it {@code lost} behind:
     * that excuses every room, and asking both at once spares each timed move a query.
     */
    public Optional<Map<String, Stall>> find(Collection<String> rooms, long lost) throws SQLException {
        Map<String, Stall> stalls = new HashMap<>();
        Sql.RowReader<Boolean> collect = row -> {
            if (row.getString("room") != null) {
                stalls.put(row.getString("room"), new Stall(row.getLong("began"), row.getLong("ended")));
            }
            return row.getLong("lost") == lost;
        };
        String select = "SELECT lost, stall.* FROM uptime LEFT JOIN stall ON room" + database.isAmong();
        boolean current = rooms.isEmpty()
                || database.read(sql -> sql.query(select, collect, Sql.array(rooms)))
                        .get(0);
        return current ? Optional.of(stalls) : Optional.empty();
    }

    /** Notes it for those of the rooms whose clocks run. A stall that a room has already is made longer. */
    public void note(Collection<String> rooms, Stall stall) throws SQLException {
        change("""
                INSERT INTO stall SELECT id, ?, ? FROM room WHERE due IS NOT NULL AND id = ?
                ON CONFLICT (room) DO UPDATE SET ended = excluded.ended WHERE stall.ended < excluded.ended""", stall.from(), stall.until(), rooms);
    }

    /** These rooms have been settled as of this time. A stall that goes on after it is kept. */
    public void forget(Collection<String> rooms, long now) throws SQLException {
        change("DELETE FROM stall WHERE (ended <= ? OR ended = ?) AND room = ?", now, Stall.OPEN, rooms);
    }

    public void deleteOrphans() throws SQLException {
        database.write(
                sql -> sql.update("DELETE FROM stall WHERE NOT EXISTS (SELECT 1 FROM room WHERE id = stall.room)"));
    }

    private void change(String statement, long first, long second, Collection<String> rooms) throws SQLException {
        if (!rooms.isEmpty()) {
            // Servers that lock rows in one order cannot deadlock.
            List<List<Object>> values = rooms.stream()
                    .sorted()
                    .map(room -> List.<Object>of(first, second, room))
                    .toList();
            database.write(sql -> sql.updateEach(statement, values));
        }
    }
}
