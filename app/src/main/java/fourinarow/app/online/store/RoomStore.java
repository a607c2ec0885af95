package fourinarow.app.online.store;

import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.rules.SavedRoom;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Room;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;

/** The rooms on disk, and all the SQL there is. For one thread at a time. */
public final class RoomStore implements AutoCloseable {
    /** Step n takes the schema from version n to n + 1. Add steps; never change one that has been released. */
    private static final List<String> SCHEMA = List.of("""
            CREATE TABLE room (
              id            TEXT PRIMARY KEY,
              expires       INTEGER NOT NULL, -- seconds since 1970
              round         INTEGER NOT NULL,
              host_side     TEXT NOT NULL,    -- red or yellow
              moves         TEXT NOT NULL,    -- such as 4453
              resigned      TEXT,             -- red or yellow
              host_key      TEXT NOT NULL,    -- SHA-256 of the seat's secret
              host_name     TEXT NOT NULL,
              host_wins     INTEGER NOT NULL,
              host_rematch  INTEGER NOT NULL,
              guest_key     TEXT,             -- all four are null until a guest joins
              guest_name    TEXT,
              guest_wins    INTEGER,
              guest_rematch INTEGER
            ) STRICT""");

    private final Connection connection;
    private final Clock clock;

    public RoomStore(Path file, Clock clock) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        config.setBusyTimeout(500);
        this.connection = config.createConnection("jdbc:sqlite:" + file.toUri());
        this.clock = clock;
        try {
            migrate();
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    public Optional<SavedRoom> find(String id) throws SQLException {
        try (PreparedStatement select = prepare("SELECT * FROM room WHERE id = ? AND expires > ?", id, now());
                ResultSet row = select.executeQuery()) {
            return row.next() ? Optional.of(read(row)) : Optional.empty();
        }
    }

    public int count() throws SQLException {
        return number("SELECT count(*) FROM room");
    }

    /** Saves all of them or none, and returns once they are on the disk. An empty room is deleted. */
    public void save(Map<String, Optional<SavedRoom>> rooms) throws SQLException {
        transaction(() -> {
            for (Map.Entry<String, Optional<SavedRoom>> room : rooms.entrySet()) {
                if (room.getValue().isPresent()) {
                    write(room.getValue().get());
                } else {
                    update("DELETE FROM room WHERE id = ?", room.getKey());
                }
            }
        });
    }

    public int deleteExpired() throws SQLException {
        return update("DELETE FROM room WHERE expires <= ?", now());
    }

    /** Throws unless the database takes a write now. */
    public void probe() throws SQLException {
        execute("PRAGMA user_version = " + number("PRAGMA user_version"));
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private void migrate() throws SQLException {
        if (number("PRAGMA user_version") == SCHEMA.size()) {
            return;
        }
        transaction(() -> {
            int version = number("PRAGMA user_version");
            if (version > SCHEMA.size()) {
                throw new SQLException("it was written by a newer version of the game");
            }
            for (String step : SCHEMA.subList(version, SCHEMA.size())) {
                execute(step);
            }
            execute("PRAGMA user_version = " + SCHEMA.size());
        });
    }

    private void write(SavedRoom saved) throws SQLException {
        Room room = saved.room();
        Duration life = room.guest().isPresent() ? Limits.GAME_LIFE : Limits.INVITATION_LIFE;
        update(
                "REPLACE INTO room VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                saved.id(),
                now() + life.toSeconds(),
                room.round(),
                Slugs.of(room.hostSide()),
                room.game().toString(),
                room.resigned().map(Slugs::of).orElse(null),
                saved.hostKey(),
                room.host().name(),
                room.host().wins(),
                room.host().wantsRematch(),
                saved.guestKey().orElse(null),
                room.guest().map(Player::name).orElse(null),
                room.guest().map(Player::wins).orElse(null),
                room.guest().map(Player::wantsRematch).orElse(null));
    }

    private static SavedRoom read(ResultSet row) throws SQLException {
        Optional<String> guestKey = Optional.ofNullable(row.getString("guest_key"));
        Room room = new Room(
                row.getInt("round"),
                side(row.getString("host_side")),
                Game.parse(row.getString("moves")).orElseThrow(() -> new SQLException("a saved game is illegal")),
                Optional.ofNullable(row.getString("resigned")).map(RoomStore::side),
                player(row, "host"),
                guestKey.isPresent() ? Optional.of(player(row, "guest")) : Optional.empty());
        return new SavedRoom(row.getString("id"), room, row.getString("host_key"), guestKey);
    }

    private static Player player(ResultSet row, String seat) throws SQLException {
        return new Player(row.getString(seat + "_name"), row.getInt(seat + "_wins"), row.getBoolean(seat + "_rematch"));
    }

    private static Side side(String word) {
        return word.equals(Slugs.of(Side.RED)) ? Side.RED : Side.YELLOW;
    }

    private long now() {
        return clock.instant().getEpochSecond();
    }

    private interface Work {
        void run() throws SQLException;
    }

    private void transaction(Work work) throws SQLException {
        execute("BEGIN IMMEDIATE");
        try {
            work.run();
            execute("COMMIT");
        } catch (SQLException | RuntimeException failure) {
            try {
                execute("ROLLBACK");
            } catch (SQLException alreadyRolledBack) {
                failure.addSuppressed(alreadyRolledBack);
            }
            throw failure;
        }
    }

    private PreparedStatement prepare(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }

    private int update(String sql, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = prepare(sql, values)) {
            return statement.executeUpdate();
        }
    }

    private int number(String sql) throws SQLException {
        try (PreparedStatement select = prepare(sql);
                ResultSet row = select.executeQuery()) {
            return row.getInt(1);
        }
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
