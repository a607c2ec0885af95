package fourinarow.app.online.store;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.harness.TestPostgres;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PostgresCommitTest {
    @ParameterizedTest
    @CsvSource({"off, on", "remote_apply, remote_apply"})
    void aCommitWaitsAtLeastForTheDisk(String configured, String used) throws Exception {
        PostgresUrl url = new PostgresUrl(TestPostgres.freshUrl() + "?options=-c%20synchronous_commit=" + configured);

        try (Postgres database = new Postgres(url)) {
            String setting = database.write(sql -> sql.text("SHOW synchronous_commit"));

            assertThat(setting).isEqualTo(used);
        }
    }
}
