package fourinarow.app.online.socket;

import static fourinarow.app.online.socket.Observe.logOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourinarow.app.online.rules.Limits;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What only a file can suffer. */
class SqliteTest extends RoomFixture {
    SqliteTest() {
        super(Hosting.SQLITE);
    }

    @Test
    void aCleanStopLeavesTheGamesInOneFile() throws IOException {
        start(Limits.STANDARD);
        seatBoth();
        stop();

        assertThat(data.toFile().list()).containsExactlyInAnyOrder("rooms.db", "server.lock");
    }

    @Test
    void aDamagedPageFailsTheHealthCheckByEitherMethod() throws Exception {
        start(Limits.STANDARD);
        seatBoth();
        play("1212121");
        stop();
        long page;
        try (Connection database = database();
                Statement sql = database.createStatement();
                ResultSet row = sql.executeQuery("SELECT rootpage FROM sqlite_schema WHERE name = 'game'")) {
            page = row.getLong(1);
        }
        try (RandomAccessFile file =
                new RandomAccessFile(data.resolve("rooms.db").toFile(), "rw")) {
            file.seek((page - 1) * 4096);
            file.write(new byte[4096]);
        }
        start(Limits.STANDARD);

        assertThat(status("health")).isEqualTo(503);
        assertThat(http("HEAD", "health", "").statusCode()).isEqualTo(503);
    }

    @Test
    void failedHealthChecksStayWithinTheLogsCap() throws Exception {
        start(Limits.STANDARD);
        rooms.server.database().close();

        String log = logOf(() -> IntStream.range(0, 100)
                .forEach(check -> assertThat(status("health")).isEqualTo(503)));

        assertThat(log.lines().filter(line -> line.contains("health")))
                .hasSizeBetween(1, 2 * Limits.WARNINGS_PER_MINUTE);
    }

    @Test
    void aFolderThatCannotBeMadeNamesTheOptionForAnother() throws IOException {
        data = Files.createFile(data.resolve("home")).resolve(".local/share/four-in-a-row");

        assertThatThrownBy(() -> start(Limits.STANDARD)).hasMessageContainingAll(data.toString(), "--data");
    }

    @Test
    void aFileThatIsNoDatabaseIsLeftAlone() throws IOException {
        Path file = Files.writeString(data.resolve("rooms.db"), "notes ".repeat(100));

        assertThatThrownBy(() -> start(Limits.STANDARD)).hasMessageContaining("not a database");
        assertThat(file).hasContent("notes ".repeat(100));
    }
}
