package fourinarow.app.online.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.cli.Run;
import fourinarow.app.online.rules.Keys;
import fourinarow.app.online.rules.Limit;
import fourinarow.app.online.rules.Limits;
import fourinarow.harness.TestPostgres;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Token;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** A backup of a running server, made and restored as the docs say. */
@ParameterizedClass
@EnumSource(names = {"SQLITE", "TWO_SERVERS"})
class BackupsTest extends RoomFixture {
    private static final String ADDRESS = "192.168.1.77";
    private static final String[] PROXIED = {"X-Forwarded-For", ADDRESS};

    @TempDir
    Path backups;

    BackupsTest(Hosting hosting) {
        super(hosting);
    }

    @Test
    void itHoldsEveryMoveAndNoWayToTellWhoOpenedARoom() throws Exception {
        Limits oneEach = Limits.STANDARD.with(Limit.ROOMS_PER_ADDRESS, 1);
        start(oneEach);
        stranger(PROXIED).create(Client.random(Token.ROOM)).state();
        stranger(PROXIED).create(Client.random(Token.ROOM)).refused(Denial.FULL);
        seatBoth();
        play("4453");
        assertThat(count("room WHERE opener = '" + Keys.ofAddress(ADDRESS, "") + "'"))
                .isZero();

        backUpAndRestoreElsewhere();
        start(oneEach);

        assertThat(again(ann).moves("4453").you()).contains(Seat.HOST);
        // Not even the server can tell any longer.
        stranger(PROXIED).create(Client.random(Token.ROOM)).state();
    }

    @Test
    void anUpgradeForgetsTheHashesThatHadNoSalt() throws Exception {
        execute(Files.readString(Path.of(
                "src/test/resources/rooms-89e93f8-" + (hosting == Hosting.SQLITE ? "sqlite" : "postgres") + ".sql")));
        execute("UPDATE room SET opener = 'abcde'; UPDATE tournament SET opener = 'abcde'");

        prepare(Limits.STANDARD).close();

        assertThat(count("room WHERE opener IS NULL") + count("tournament WHERE opener IS NULL"))
                .isEqualTo(6);
    }

    private void backUpAndRestoreElsewhere() throws Exception {
        String file = backups.resolve("rooms.db").toString();
        if (hosting == Hosting.SQLITE) {
            assertThat(Run.of("backup", file, "--data=" + data).out()).containsExactly("Copied 2 room(s) to " + file);
            stop();
            data = backups;
        } else {
            postgresProgram("pg_dump", "--format=custom", "--file=" + file, address);
            stop();
            address = TestPostgres.freshUrl();
            postgresProgram(
                    "pg_restore",
                    "--clean",
                    "--if-exists",
                    "--no-owner",
                    "--single-transaction",
                    "--dbname=" + address,
                    file);
        }
    }

    private static void postgresProgram(String... command) throws Exception {
        command[0] = TestPostgres.need().resolve(command[0]).toString();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }
}
