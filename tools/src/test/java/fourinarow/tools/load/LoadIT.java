package fourinarow.tools.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.harness.Jvm;
import fourinarow.harness.Programs;
import fourinarow.harness.TestPostgres;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Each run has servers of its own, and spends much of its time waiting for them. */
@Execution(ExecutionMode.CONCURRENT)
class LoadIT {
    @Test
    void aTournamentCountsEachGameOnceThroughAKill() throws Exception {
        String output = load("--tournament=12 --kills=1");

        assertThat(output).containsPattern("saw [1-9]\\d* games; 0 rows of the standings and 0 exported games differ");
    }

    @Test
    void gamesOnTwoServersResumeWhenTheDatabaseIsKilledAndTheServersReplaced() throws Exception {
        TestPostgres.need();

        String output = load("--postgres --games=20 --database-kills=1 --replace");

        assertThat(output).containsPattern("[1-9]\\d* bytes of WAL");
        assertThat(output).contains("Database kill 1 of 1: every", "Replacing server 2: every");
    }

    @Test
    void timedGamesLoseNothingToAFrozenServerOrAWrongClock() throws Exception {
        TestPostgres.need();
        Programs.need("faketime");

        String output = load("--postgres --games=10 --clock=one-minute --freezes=1 --hold=7 --wrong-clocks");

        assertThat(output).contains("4 outages: 0 moves or seats lost, 0 applied twice; 0 prompt players lost on time");
    }

    /** From the built jar, which has to find the server's by itself. */
    private static String load(String options) throws Exception {
        List<String> command = Jvm.command("-Xmx512m", "-jar", "target/four-dev.jar");
        command.addAll(List.of(("load --pace-ms=100 --warm-up=0 --seconds=1 " + options).split(" ")));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).contains(": 0 moves or seats lost, 0 applied twice");
        return output;
    }
}
