package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class TournamentIT extends OnlineTest {
    @Test
    void twoPlayersArePairedAgainAndAgainUntilTheOrganiserEndsIt() throws IOException {
        GamePage organiser = blank(desktop()).visit(url() + "?tournament").press("Create");
        link = organiser.named(AriaRole.TEXTBOX, "Invitation link").inputValue();
        GamePage first = joined("<b>Ann</b>");
        GamePage second = joined("Bob");
        Locator standings = organiser.named(AriaRole.TABLE, "Standings");
        assertThat(standings).containsText("<b>Ann</b>");
        assertThat(standings).containsText("Bob");

        organiser.press("Start");
        first.button("Resign").waitFor();
        second.button("Resign").waitFor();
        boolean firstIsRed = first.board().getAttribute("data-open") != null;
        ann = firstIsRed ? first : second;
        bob = firstIsRed ? second : first;
        play("121212");
        ann.drop("1").awaitMoves("");
        bob.reload().awaitMoves("");
        Assertions.assertThat(results(ann)).hasSize(1).isEqualTo(results(bob));

        organiser
                .press("End early")
                .page()
                .locator("dialog")
                .getByText("End early")
                .click();
        organiser.press("End now").page().locator("dialog").getByText("End now").click();
        assertThat(organiser.part("headline")).containsText("wins the tournament");
        assertThat(organiser.part("step-1")).containsText(firstIsRed ? "Ann" : "Bob");
        Download file = organiser.page().waitForDownload(organiser.named(AriaRole.LINK, "Games")::click);
        Assertions.assertThat(Files.readString(file.path())).contains("1 2 1 2 1 2 1");
    }

    private GamePage joined(String name) {
        GamePage player = blank(phone()).visit(link);
        player.page().getByLabel("Your name").fill(name);
        return player.press("Join");
    }
}
