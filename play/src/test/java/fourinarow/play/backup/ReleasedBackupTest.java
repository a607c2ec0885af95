package fourinarow.play.backup;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import fourinarow.play.save.Format;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        assertHoldsTheBackup(restored);
    }

    @Test
    void eachRecordIsReadAndWrittenBackTheSame() {
        Store copy = new MemoryStorage().store();

        Merge.FORMATS.forEach(format -> rewrite(format, copy));

        assertHoldsTheBackup(copy);
    }

    private <T> void rewrite(Format<T> format, Store copy) {
        for (String id : restored.ids(format)) {
            copy.write(format, id, restored.read(format, id).orElseThrow());
        }
    }

    private void assertHoldsTheBackup(Store store) {
        long at = Json.parse(released).asObject().get("at").asLong();
        assertThat(Backup.of(store, at).lines())
                .containsExactlyElementsOf(released.lines().toList());
    }
}
