package fourinarow.tools;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArenaTest {
    @ParameterizedTest
    @CsvSource({
        "easy, random, 200, 60, 100",
        "easy, careful, 200, 0, 50",
        "medium, easy, 100, 75, 100",
        "hard, medium, 40, 75, 100",
    })
    void eachLevelHasItsPlaceOnTheLadder(String player, String other, String games, double least, double most) {
        String row = DevRun.of("arena", "--games", games, player, other).out().get(2);
        assertThat(Double.parseDouble(row.replaceAll(".* ([\\d.]+)%.*", "$1"))).isBetween(least, most);
    }

    /** The rungs that solve take too long for a test: docs/levels.md has their scores. */
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7})
    void aRungScoresSixtyToEightyPercentAgainstTheOneBelow(int rung) {
        String row = DevRun.of("arena", "--games", "500", "" + rung, "" + (rung - 1))
                .out()
                .get(2);
        assertThat(Double.parseDouble(row.replaceAll(".* ([\\d.]+)%.*", "$1"))).isBetween(60.0, 80.0);
    }
}
