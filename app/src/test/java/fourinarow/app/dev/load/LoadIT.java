package fourinarow.app.dev.load;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.Jar;
import fourinarow.app.TestPostgres;
import org.junit.jupiter.api.Test;

class LoadIT {
    @Test
    void aTournamentCountsEachGameOnceThroughAKill() throws Exception {
        Jar.Result result = load("--tournament=12 --kills=1");

        assertThat(result.out())
                .containsPattern("saw [1-9]\\d* games; 0 rows of the standings and 0 exported games differ");
    }

    @Test
    void gamesOnTwoServersResumeWhenTheDatabaseIsKilledAndTheServersReplaced() throws Exception {
        TestPostgres.need();

        Jar.Result result = load("--postgres --games=20 --database-kills=1 --replace");

        assertThat(result.out()).containsPattern("[1-9]\\d* bytes of WAL");
        assertThat(result.err()).contains("Database kill 1 of 1: every", "Replacing server 2: every");
    }

    private static Jar.Result load(String options) throws Exception {
        Jar.Result result = Jar.run(("dev load --pace-ms=100 --warm-up=0 --seconds=1 " + options).split(" "));
        assertThat(result.status()).as(result.out() + result.err()).isZero();
        assertThat(result.out()).contains(": 0 moves or seats lost, 0 applied twice");
        return result;
    }
}
