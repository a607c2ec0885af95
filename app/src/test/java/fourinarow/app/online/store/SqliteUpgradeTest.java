package fourinarow.app.online.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteUpgradeTest {
    @TempDir
    Path folder;

    @Test
    void theOldTablesAreKeptForTheOlderJarWithoutTheirAddresses() throws Exception {
        writeReleasedTables();

        new Sqlite(folder).close();
        new Sqlite(folder).close();

        assertThat(number(Sqlite.FILE, "PRAGMA user_version")).isEqualTo(Schema.SQLITE.size());
        assertThat(number(Sqlite.BEFORE_UPGRADE, "PRAGMA user_version")).isEqualTo(2);
        assertThat(number(Sqlite.BEFORE_UPGRADE, "SELECT count(*) FROM room WHERE opener IS NULL"))
                .isEqualTo(5);
    }

    @Test
    void withoutThatCopyNothingIsUpgraded() throws Exception {
        writeReleasedTables();
        Files.createDirectories(folder.resolve(Sqlite.BEFORE_UPGRADE).resolve("in the way"));

        assertThatThrownBy(() -> new Sqlite(folder)).hasMessageContaining(Sqlite.BEFORE_UPGRADE);
        assertThat(number(Sqlite.FILE, "PRAGMA user_version")).isEqualTo(2);
    }

    private void writeReleasedTables() throws Exception {
        try (Connection old = open(Sqlite.FILE)) {
            new Sql(old).script(Files.readString(Path.of("src/test/resources/rooms-89e93f8-sqlite.sql")));
            new Sql(old).script("UPDATE room SET opener = 'abcde'");
        }
    }

    private long number(String file, String select) throws SQLException {
        try (Connection connection = open(file)) {
            return new Sql(connection).number(select);
        }
    }

    private Connection open(String file) throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(file));
    }
}
