package fourinarow.app.match;

import static fourinarow.app.match.MatchTest.LEFTMOST;
import static fourinarow.app.match.MatchTest.games;
import static fourinarow.app.match.MatchTest.match;
import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import fourinarow.app.cli.Run;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.ladder.Rating;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeagueTest {
    private static final String[] CLASS = {
        "--bot",
        LEFTMOST,
        "--name",
        "Ann",
        "--bot",
        LEFTMOST.replace("1 2 3 4 5 6 7", "4 3 5 2 6 1 7"),
        "--name",
        "=Bob",
        "--bot",
        "while read moves; do echo 9; done",
        "--name",
        "Cy",
        "--bot",
        "exit 3",
        "--name",
        "Di",
        "--against",
        "hard",
        "--games",
        "4",
        "--seed",
        "1",
        "--threads",
        "2"
    };

    @Test
    void everyoneWhoStartsPlaysEveryoneFromTheSameStartsInBothColours() {
        JsonObject league = match(CLASS);
        List<JsonObject> games = league.get("games").asArray().values().stream()
                .map(JsonValue::asObject)
                .toList();
        assertThat(games.stream().map(game -> List.of(game.get("red"), game.get("yellow"), game.get("start"))))
                .hasSize(4 * 3 * 2)
                .doesNotHaveDuplicates();
        assertThat(games(league, "start").stream().distinct()).hasSize(2).doesNotContain("");
        assertThat(league.get("leftOut").toString()).contains("Di", "cannot start");

        List<JsonValue> standings = league.get("standings").asArray().values();
        assertThat(standings.get(0).toString())
                .contains("\"name\":\"bear\",\"points\":12", "{\"best\":1590,\"low\":1590,\"high\":1590}");
        assertThat(standings.get(3).toString()).contains("\"name\":\"Cy\",\"points\":0", "\"forfeits\":12");
    }

    @Test
    void theTableNamesWhatWentWrongAndItsGamesCanBeRead(@TempDir Path folder) {
        String saved = folder.resolve("games.txt").toString();
        Run run = league("--save", saved);
        assertThat(run.out().get(1).split(" {2,}", -1))
                .containsExactly("1", "bear", "12", "12", "1590", "rung 8", "-", "4", "4", "4");
        assertThat(run.out())
                .contains("Di was left out.")
                .anyMatch(line -> line.startsWith("Cy forfeited, as it answered \"9\""));
        assertThat(run.status()).isOne();
        Run read = Run.of("move", "--level=easy", "--file", saved);
        assertThat(read.out()).hasSize(12);
        assertThat(read.err())
                .filteredOn(line -> line.contains("ends the game"))
                .hasSize(12);
    }

    @Test
    void theSpreadsheetHasARowForEveryoneAndNoFormula() {
        List<String> rows = league("--csv").out();
        assertThat(rows).hasSize(6).noneMatch(row -> row.contains(",=Bob"));
        assertThat(rows.get(0))
                .startsWith("place,name,points,games,wins,draws,losses,forfeits,rating,low,high,error,bear,");
        assertThat(rows.get(1)).isEqualTo("1,bear,12,12,12,0,0,0,1590,1590,1590,,,4,4,4");
        assertThat(rows.get(5)).contains(",Di,", "cannot start");
    }

    @Test
    void aBotWithoutANameIsCalledByWhatSetsItsCommandApart() {
        JsonObject league =
                match("--bot", "true ann.py", "--bot", "true bob.py", "--bot", "true bob.py", "--against", "easy");
        assertThat(league.get("leftOut").toString()).contains("\"ann.py\"", "\"bob.py\"", "\"bob.py (2)\"");
    }

    @Test
    void theRangesHoldTheTrueRatingsNineteenTimesInTwenty() {
        int[] truth = {1200, 900, 1100, 1250, 1500};
        List<Optional<Rung>> rungs = Stream.of(Rung.PANDA, null, null, null, null)
                .map(Optional::ofNullable)
                .toList();
        Dice dice = new Dice(1);
        int held = 0;
        for (int league = 0; league < 500; league++) {
            double[][] points = new double[truth.length][truth.length];
            for (int i = 0; i < truth.length; i++) {
                for (int j = 0; j < i; j++) {
                    for (int game = 0; game < 20; game++) {
                        boolean won = dice.below(10_000) < 10_000 * Rating.expected(truth[i], truth[j]);
                        points[won ? i : j][won ? j : i]++;
                    }
                }
            }
            List<Estimate> ratings = LeagueRatings.fit(rungs, points);
            for (int i = 1; i < truth.length; i++) {
                held += ratings.get(i).low() <= truth[i]
                                && truth[i] <= ratings.get(i).high()
                        ? 1
                        : 0;
            }
        }
        assertThat(held / 2000.0).isBetween(0.93, 0.98);
    }

    @Test
    void withNoRungTheAverageIsZeroAndAPerfectScoreHasARating() {
        List<Optional<Rung>> none = List.of(Optional.empty(), Optional.empty(), Optional.empty());
        List<Estimate> ratings = LeagueRatings.fit(none, new double[][] {{0, 20, 20}, {0, 0, 20}, {0, 0, 0}});
        assertThat(ratings.get(1).rating()).isZero();
        assertThat(ratings.get(0).rating())
                .isBetween(400, 1000)
                .isEqualTo(-ratings.get(2).rating());
    }

    private static Run league(String... options) {
        return Run.of(Stream.of(Stream.of("match"), Stream.of(CLASS), Stream.of(options))
                .flatMap(part -> part)
                .toArray(String[]::new));
    }
}
