package fourinarow.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupCommandTest {
    @TempDir
    Path folder;

    @Test
    void aBackupOfOlderTablesHoldsNoAddressAndReplacesNoFile() throws Exception {
        try (Connection old = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("rooms.db"));
                Statement sql = old.createStatement()) {
            sql.executeUpdate(Files.readString(Path.of("src/test/resources/rooms-89e93f8-sqlite.sql")));
            sql.executeUpdate("UPDATE room SET opener = 'unsalted'");
        }
        Path backup = folder.resolve("new folder/backup.db");

        assertThat(backUp(backup).out()).containsExactly("Copied 5 room(s) to " + backup);
        assertThat(Files.readAllBytes(backup))
                .asString()
                .contains("timedroomaaa")
                .doesNotContain("unsalted");
        assertThat(backUp(backup).err()).singleElement().asString().contains("exists already");
    }

    @Test
    void aBackupThatFailsSaysWhyAndLeavesNoFile() throws Exception {
        Path backup = folder.resolve("backup.db");
        assertThat(backUp(backup).err()).singleElement().asString().contains("rooms.db", "--data");

        Files.writeString(folder.resolve("rooms.db"), "notes ".repeat(100));

        assertThat(backUp(backup).err()).singleElement().asString().contains("not a database");
        assertThat(folder.toFile().list()).containsExactly("rooms.db");
    }

    private Run backUp(Path file) {
        return Run.of("backup", "--data=" + folder, file.toString());
    }
}
