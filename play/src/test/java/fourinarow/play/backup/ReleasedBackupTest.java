package fourinarow.play.backup;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import fourinarow.play.save.Format;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A backup that the page of release 89e93f8 wrote, with every kind of record and optional field. Never edit it. */
class ReleasedBackupTest {
    private final Store restored = new MemoryStorage().store();
    private String released;

    @BeforeEach
    void restore() throws IOException {
        released = Files.readString(Path.of("src/test/resources/backup-89e93f8.json"));
        Backup.restore(released, restored);
    }

    @Test
    void itIsRestoredWhole() {
        assertThat(backupOf(restored))
                .containsExactlyElementsOf(released.lines().toList());
    }

    @Test
    void eachRecordIsReadAndWrittenBackTheSame() {
        Store copy = new MemoryStorage().store();

        Merge.FORMATS.forEach(format -> rewrite(format, copy));

        assertThat(backupOf(copy))
                .containsExactlyElementsOf(
                        released.lines().map(ReleasedBackupTest::withNumbers).toList());
    }

    /** The one migration: two who gave no names have numbers, which are the same in every language. */
    private static String withNumbers(String record) {
        return record.replaceAll(
                        "\"red\":(\"Player .\"),\"yellow\":(\"Player .\")",
                        "\"pair\":{\"red\":{\"name\":$1,\"warned\":false},\"yellow\":{\"name\":$2,\"warned\":false}}")
                .replaceAll("\"Player (.)\",\"warned\":false", "\"\",\"warned\":false,\"number\":$1");
    }

    private <T> void rewrite(Format<T> format, Store copy) {
        for (String id : restored.ids(format)) {
            copy.write(format, id, restored.read(format, id).orElseThrow());
        }
    }

    private Stream<String> backupOf(Store store) {
        return Backup.of(store, Json.parse(released).asObject().get("at").asLong())
                .lines();
    }
}
