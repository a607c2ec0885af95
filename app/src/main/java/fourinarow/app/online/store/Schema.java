package fourinarow.app.online.store;

import java.sql.SQLException;
import java.util.List;

/** The tables. Step n takes a database from version n to n + 1. Add steps; never change one that has been released. */
final class Schema {
    private static final String GAMES = """
            CREATE TABLE room (
              id         TEXT PRIMARY KEY,
              version    BIGINT NOT NULL, -- each write names the one that it replaces
              expires    BIGINT NOT NULL, -- seconds since 1970
              opener     TEXT,            -- stands for the address that opened it
              host_key   TEXT NOT NULL,   -- SHA-256 of the seat's secret
              guest_key  TEXT,
              state      TEXT NOT NULL,   -- JSON, as in docs/protocol.md
              due        BIGINT,          -- when a flag falls, in the server's time
              tournament TEXT
            );
            CREATE INDEX room_opener ON room (opener) WHERE opener IS NOT NULL;
            CREATE INDEX room_due ON room (due) WHERE due IS NOT NULL;
            CREATE INDEX room_tournament ON room (tournament) WHERE tournament IS NOT NULL;
            CREATE TABLE game (
              room  TEXT NOT NULL REFERENCES room ON DELETE CASCADE,
              round INTEGER NOT NULL,
              ended BIGINT NOT NULL,      -- milliseconds since 1970
              state TEXT NOT NULL,        -- the room's, at the end of that round
              PRIMARY KEY (room, round)
            );
            CREATE TABLE tournament (
              id            TEXT PRIMARY KEY,
              version       BIGINT NOT NULL,
              expires       BIGINT NOT NULL,
              opener        TEXT,
              organiser_key TEXT NOT NULL,
              under_way     INTEGER NOT NULL,
              state         TEXT NOT NULL
            );
            CREATE TABLE uptime (
              seen BIGINT NOT NULL,       -- when a server last wrote here, in milliseconds since 1970
              lost BIGINT NOT NULL        -- how far the server's time is behind that
            );
            INSERT INTO uptime VALUES (0, 0);
            """;

    private static final String CODES = """
            ALTER TABLE tournament ADD code TEXT;
            CREATE UNIQUE INDEX tournament_code ON tournament (code);
            """;

    private static final String STALLS = """
            ALTER TABLE uptime ADD skipped BIGINT NOT NULL DEFAULT 0;
            CREATE TABLE stall (
              room  TEXT PRIMARY KEY,     -- no foreign key, since the room's row may be the one that is locked
              began BIGINT NOT NULL,      -- in the server's time
              ended BIGINT NOT NULL
            );
            """;

    static final String FORGET_OPENERS = """
            UPDATE room SET opener = NULL WHERE opener IS NOT NULL;
            UPDATE tournament SET opener = NULL WHERE opener IS NOT NULL;
            """;

    static final List<String> SQLITE =
            List.of("""
            CREATE TABLE room (
              id TEXT PRIMARY KEY, expires INTEGER NOT NULL, round INTEGER NOT NULL,
              host_side TEXT NOT NULL, moves TEXT NOT NULL, resigned TEXT,
              host_key TEXT NOT NULL, host_name TEXT NOT NULL, host_wins INTEGER NOT NULL, host_rematch INTEGER NOT NULL,
              guest_key TEXT, guest_name TEXT, guest_wins INTEGER, guest_rematch INTEGER
            ) STRICT""", "ALTER TABLE room RENAME TO room_v1;" + GAMES + """
            INSERT INTO room SELECT id, 1, expires, NULL, host_key, guest_key, json_object(
              'round', round, 'hostSide', host_side, 'moves', moves, 'resigned', resigned,
              'host', json_object(
                'name', host_name, 'wins', host_wins, 'rematch', json(iif(host_rematch, 'true', 'false'))),
              'guest', json(iif(guest_key IS NULL, 'null', json_object(
                'name', guest_name, 'wins', guest_wins, 'rematch', json(iif(guest_rematch, 'true', 'false')))))),
              NULL, NULL
            FROM room_v1;
            DROP TABLE room_v1;
            """, STALLS + CODES + FORGET_OPENERS);

    /** Who is connected is not worth a wait for the disk: after a crash the servers say it again. */
    static final List<String> POSTGRES = List.of(GAMES + """
            CREATE UNLOGGED TABLE server (
              id           TEXT PRIMARY KEY,
              leased_until TIMESTAMPTZ NOT NULL
            );
            CREATE UNLOGGED TABLE audience (
              room   TEXT NOT NULL,
              server TEXT NOT NULL REFERENCES server ON DELETE CASCADE,
              keys   TEXT NOT NULL, -- one for each open socket, with spaces between
              PRIMARY KEY (room, server)
            );
            """, STALLS + CODES + FORGET_OPENERS + """
            -- Logical replication lets nobody update a table that has no key.
            ALTER TABLE uptime ADD id INTEGER PRIMARY KEY DEFAULT 1;
            ALTER TABLE schema_version ADD id INTEGER PRIMARY KEY DEFAULT 1;
            -- No dump holds the rows of a materialized view, and no base backup those of an unlogged table.
            CREATE MATERIALIZED VIEW undumped_salt AS SELECT gen_random_uuid() AS half;
            CREATE UNLOGGED TABLE unlogged_salt (id INTEGER PRIMARY KEY, half UUID NOT NULL);
            """);

    /** The tables that hold the games, each after those that it refers to. */
    static final List<String> TABLES = List.of("room", "game", "tournament", "uptime", "stall");

    private Schema() {}

    /** Takes the steps that a database of this version lacks. */
    static void upgrade(Sql sql, List<String> steps, long version) throws SQLException {
        if (version > steps.size()) {
            throw new SQLException("it was written by a newer version of the game");
        }
        for (String step : steps.subList((int) version, steps.size())) {
            sql.script(step);
        }
    }
}
