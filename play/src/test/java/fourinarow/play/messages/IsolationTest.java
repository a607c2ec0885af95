package fourinarow.play.messages;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class IsolationTest {
    @Test
    void aNameThatRunsAgainstItsSentenceIsIsolated() {
        assertThat(Isolation.of("ليلى", false)).isEqualTo("\u2068ليلى\u2069");
        assertThat(Isolation.of("Ann 2!", true)).isEqualTo("\u2068Ann 2!\u2069");
    }

    @Test
    void aNameCannotBreakOutWithMarksOfItsOwn() {
        assertThat(Isolation.of("a\u2069\u202eb", false)).isEqualTo("\u2068a\u202eb\u2069");
        assertThat(Isolation.of("a\u2067", false)).isEqualTo("a");
    }

    @Test
    void linksAndWhatRunsOneWayAreLeftAlone() {
        assertThat(Isolation.of("Zoë 花子 🙂", false)).isEqualTo("Zoë 花子 🙂");
        assertThat(Isolation.of("https://example.org/?puzzles=daily", true))
                .isEqualTo("https://example.org/?puzzles=daily");
    }
}
