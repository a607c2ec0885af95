package fourinarow.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PostgresProcessTest {
    @Test
    void itComesBackFromAKillWithItsDataAndLeavesNothingBehind() throws IOException {
        TestPostgres.need();
        Path data;
        try (PostgresProcess postgres = new PostgresProcess("fsync=off")) {
            data = Path.of(postgres.query("SHOW data_directory"));
            postgres.query("CREATE TABLE kept AS SELECT 4");

            postgres.kill();
            assertThatThrownBy(() -> postgres.query("TABLE kept")).isInstanceOf(IOException.class);
            postgres.start();

            assertThat(postgres.query("TABLE kept")).isEqualTo("4");
        }
        assertThat(data.getParent()).doesNotExist();
    }
}
