package fourinarow.app.online.socket;

import static fourinarow.app.online.socket.Observe.await;
import static fourinarow.app.online.socket.Observe.logOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import fourinarow.app.online.batch.Rooms;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.store.Postgres;
import fourinarow.harness.PgBouncer;
import fourinarow.harness.PostgresProcess;
import fourinarow.harness.TestPostgres;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** PostgreSQL as people have it set up. */
class PostgresSetupsTest extends RoomFixture {
    PostgresSetupsTest() {
        super(Hosting.POSTGRES);
    }

    @Test
    void aDatabaseThatIsNotUtf8IsRefusedUntouched() throws Exception {
        address = TestPostgres.shared().freshUrl("ENCODING LATIN1 TEMPLATE template0");

        assertThatThrownBy(() -> start(Limits.STANDARD)).hasMessageContainingAll("LATIN1", "--encoding=UTF8");
        assertThat(count("pg_tables WHERE schemaname = 'public'")).isZero();
    }

    @Test
    void behindAPoolerInTransactionModeHealthFailsAndTheLogSaysWhy() throws Exception {
        try (PgBouncer pooler = new PgBouncer(TestPostgres.freshUrl())) {
            address = pooler.url();

            assertThat(logOf(() -> start(Limits.STANDARD))).contains("session mode");
            assertThat(status("health")).isEqualTo(503);
            stop();
        }
    }

    @Test
    void aPublicationOfAllTablesStopsNeitherAnUpgradeNorAGame() throws Exception {
        execute(Files.readString(Path.of("src/test/resources/rooms-89e93f8-postgres.sql")));
        TestPostgres.shared().queryIn(address, "CREATE PUBLICATION everything FOR ALL TABLES");

        start(Limits.STANDARD);
        seatBoth();
        play("1212121");

        assertThat(status("health")).isEqualTo(200);
        assertThat(count("""
                pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'
                  AND oid NOT IN (SELECT indrelid FROM pg_index WHERE indisprimary)""")).isZero();
    }

    @Test
    void aStricterDefaultIsolationFailsNoHealthCheck() throws Exception {
        execute("ALTER ROLE four IN DATABASE " + postgres().source().getDatabaseName()
                + " SET default_transaction_isolation = 'repeatable read'");
        start(Limits.STANDARD);
        List<Rooms> both = List.of(rooms, prepare(Limits.STANDARD));
        serve(both.get(1));

        for (int check = 0; check < 30; check++) {
            assertThat(both.stream().map(Rooms::isHealthy).toList()).allMatch(CompletableFuture::join);
        }
    }

    @Test
    void libpqsOptionsAreTakenAndAStandbyIsPassedOver() throws Exception {
        String primary = TestPostgres.freshUrl();
        try (PostgresProcess standby = new PostgresProcess("fsync=off")) {
            URI url = URI.create(primary);
            URI other = URI.create(standby.freshUrl());
            standby.query("ALTER ROLE four PASSWORD '" + url.getUserInfo().replace("four:", "") + "'");
            standby.query("DROP DATABASE " + other.getPath().substring(1));
            standby.query("CREATE DATABASE " + url.getPath().substring(1));
            standby.becomeStandby();
            address = primary.replace("@", "@127.0.0.1:" + other.getPort() + ",")
                    + "?channel_binding=prefer&target_session_attrs=any&connect_timeout=10&application_name=school";

            start(Limits.STANDARD);
            seatBoth();

            assertThat(count("pg_stat_activity WHERE application_name = 'school'"))
                    .isPositive();
        }
    }

    @Test
    void aSlowLoginWorksAndAFailedOneGivesItsCause() throws Exception {
        address = TestPostgres.freshUrl() + "?options=-c%20post_auth_delay=1";
        String name = postgres().source().getDatabaseName();
        try (Postgres database = new Postgres(postgres())) {
            database.checkWritable();

            TestPostgres.shared().query("ALTER DATABASE " + name + " ALLOW_CONNECTIONS false");
            TestPostgres.shared()
                    .query("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '" + name + "'");

            await(() -> String.valueOf(catchThrowable(database::checkWritable)).contains("not currently accepting"));
        }
    }
}
