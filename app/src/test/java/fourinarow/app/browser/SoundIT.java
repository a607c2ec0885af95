package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SoundIT extends BrowserTest {
    @Test
    void aDropARefusalAWinALossAndADrawAllSoundDifferent() {
        List<List<String>> sounds = List.of(
                heard("two-players", "", "4", "played"),
                heard("two-players", "444444", "4", "is full"),
                heard("hard", Saves.RED_TO_WIN, "1", "You beat"),
                heard("hard", Saves.YELLOW_THREATENS, "5", " wins"),
                heard("two-players", Saves.DRAW.substring(0, 41), "6", "draw"));

        assertThat(sounds.stream().map(Set::copyOf)).doesNotHaveDuplicates();
    }

    @Test
    void soundIsTurnedOffInTheMenuAndStaysOff() {
        GamePage tab = open().start("2 Players");
        tab.probe().awaitAudio();

        tab.press("Menu").press("Sound").press("Resume").drop("4");

        assertThat(tab.probe().takeTones()).isEmpty();
        assertThat(tab.reload().press("Menu").button("Sound")).hasAttribute("aria-pressed", "false");
    }

    @Test
    void soundsThatWereBlockedDoNotBurstOutLater() {
        GamePage tab = open().start("2 Players");
        tab.probe().awaitAudio();
        tab.page()
                .evaluate(
                        "() => { probe.audio.resume = () => Promise.reject('blocked'); return probe.audio.suspend(); }");

        tab.drop("123");
        tab.page().evaluate("() => { delete probe.audio.resume; return probe.audio.resume(); }");

        assertThat(tab.probe().takeTones()).isEmpty();
        assertThat(tab.drop("4").probe().takeTones()).isNotEmpty();
    }

    @Test
    void aBrowserWithoutAudioStillPlays() {
        GamePage tab = blank(desktop());
        tab.page().addInitScript("window.AudioContext = undefined");

        tab.visit(url()).start("Easy").drop("4").awaitDiscs(2);
    }

    private List<String> heard(String kind, String moves, String key, String announcement) {
        GamePage tab = continued(kind, moves);
        tab.probe().awaitAudio();
        return tab.keys(key).awaitStatus(announcement).probe().takeTones();
    }
}
