package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import fourinarow.harness.BotSocket;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentRequest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

class TournamentIT extends OnlineTest {
    @Test
    void twoPlayersArePairedAgainAndAgainUntilTheOrganiserEndsIt() throws IOException {
        GamePage organiser = blank(desktop()).visit(url() + "?tournament").press("Create");
        link = organiser.named(AriaRole.TEXTBOX, "Invitation link").inputValue();
        GamePage first = joined("<b>Ann</b>");
        GamePage second = joinedByCode(
                "Bob", organiser.page().locator(".join-code:not(:empty)").textContent());
        assertThat(organiser.part("unreachable")).isInViewport();
        assertThat(organiser.part("qr")).isHidden();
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

        organiser.named(AriaRole.LINK, "All games").click();
        assertThat(organiser.part("result")).containsText(firstIsRed ? "Ann</b> won" : "Bob won");
        organiser.part("result").click();
        assertThat(organiser.part("headline")).hasText("Missed block");
        organiser.page().goBack();
        organiser.page().goBack();

        organiser.named(AriaRole.LINK, "Debrief").click();
        assertThat(organiser.part("kind")).hasText("Overlooking a four");
        assertThat(main(organiser)).not().containsText(Pattern.compile("Ann|Bob"));
        Map<String, String> saved = organiser.saved();
        organiser.named(AriaRole.LINK, "Yellow to play").click();
        organiser.reload().awaitMoves("12121").drop("1");
        assertThat(organiser.part("text")).containsText("last position");
        Assertions.assertThat(organiser.saved()).isEqualTo(saved);
    }

    @Test
    void theProjectorHasNoMenuAndPagesThroughEveryone() {
        GamePage organiser = blank(desktop()).visit(url() + "?tournament").press("Create");
        link = organiser.named(AriaRole.TEXTBOX, "Invitation link").inputValue();
        String id = link.substring(link.indexOf('=') + 1);
        Random random = new Random(1);
        for (int number = 1; number <= 42; number++) {
            BotSocket player = new BotSocket(URI.create(url()), reply -> {});
            player.send(new TournamentRequest.Follow(id, Token.SECRET.make(random::nextInt)));
            player.send(new Request.Join("Player " + number));
        }
        GamePage projector = blank(desktop().setViewportSize(1024, 768)).visit(link + "&projector");
        Locator names = projector.named(AriaRole.TABLE, "Standings").locator("tbody th");

        assertThat(projector.part("page")).containsText("1–30 of 42");
        assertThat(names.nth(29)).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(1));
        assertThat(projector.button("Menu")).isHidden();
        assertThat(projector.part("page")).containsText("31–42 of 42");
        assertThat(names).hasCount(12);
    }

    @Test
    void theDisplayIsKeptOnByARequestThatIsMadeDuringAPress() {
        GamePage organiser = blank(desktop()).visit(url() + "?tournament").press("Create");
        GamePage player = blank(phone())
                .visit(organiser.named(AriaRole.TEXTBOX, "Invitation link").inputValue());
        player.page().getByLabel("Your name").fill("Ann");
        player.page()
                .evaluate("navigator.wakeLock.request = async () => { window.askedDuring = window.event?.type; }; 0");

        player.press("Join");

        Assertions.assertThat(player.page().evaluate("window.askedDuring")).isEqualTo("click");
    }

    private GamePage joinedByCode(String name, String code) {
        GamePage player = blank(phone()).visit(url());
        player.radio("Online").check();
        player.named(AriaRole.LINK, "Join").click();
        allowError("codes/BBBBBB");
        player.part("code").fill("BBB BBB");
        assertThat(player.press("Continue").part("trouble")).containsText("No tournament has this code");
        player.part("code").fill(code.toLowerCase(Locale.ROOT));
        player.part("code").press("Enter");
        player.page().getByLabel("Your name").fill(name);
        return player.press("Join");
    }

    private GamePage joined(String name) {
        GamePage player = blank(phone()).visit(link);
        player.page().getByLabel("Your name").fill(name);
        return player.press("Join");
    }
}
