package fourinarow.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code four move} and {@code four review} in other games than the classic one. */
class MoveAndReviewRulesTest {
    @Test
    void aMoveMayBeInColumnNineOrAPop() {
        assertThat(Run.reading("91919\n", "move", "--level=hard", "--rules=9x7"))
                .isEqualTo(new Run(0, List.of("91919 9"), List.of()));
        assertThat(Run.of("move", "--level=easy", "7x6-pop.64333363255446556p55p4")
                        .out())
                .singleElement()
                .isIn("64333363255446556p55p4 p3", "64333363255446556p55p4 p5");
    }

    @Test
    void crazySaysWhenItsMoveIsNotProved() {
        assertThat(Run.of("move", "--level=crazy", "--rules=8x7", "4455").err()).isEmpty();
        Run guess = Run.of("move", "--level=crazy", "--rules=8x7", "4");
        assertThat(guess.status()).isZero();
        assertThat(guess.err()).singleElement().asString().contains("not proved", "--effort");
        assertThat(Run.of("move", "--level=crazy", "--effort=0", "4").status()).isEqualTo(2);
    }

    @Test
    void aGameOfOtherRulesIsRefused() {
        assertThat(Run.of("move", "--level=easy", "--rules=9x7", "8x7.44").status())
                .isOne();
        assertThat(Run.of("review", "--rules=9x7", "?pos=44").status()).isOne();
    }

    @Test
    void aReviewCallsNothingExactThatIsNot() {
        List<String> text = Run.of("review", "--rules=8x7", "4451").out();
        assertThat(text.get(0)).startsWith("No turning point is proved");
        assertThat(text)
                .contains("    1  2  3  4  5  6  7  8", "   1  Red     4       -        Not proved")
                .noneMatch(line -> line.contains("Accuracy"));

        JsonObject first = json("8x7.4").get(0).asObject();
        assertThat(List.of("verdict", "score", "bestScore", "realChoice"))
                .allMatch(name -> first.get(name).isNull());
        assertThat(first.get("chances").asObject().getDouble("played", 0)).isBetween(0.4, 0.7);
    }

    @Test
    void aPopIsWrittenAsOne() {
        JsonObject pop = json("4x4-3-pop.114223p1").get(6).asObject();
        assertThat(pop.getString("column", "")).isEqualTo("p1");
        assertThat(pop.getString("kind", "")).isEqualTo("oversight");
        assertThat(pop.get("reason").asObject().getString("effect", "")).isEqualTo("hands-over");
    }

    private static JsonArray json(String game) {
        return Json.parse(Run.of("review", "--json", game).out().get(0)).asArray();
    }
}
