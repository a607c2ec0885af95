package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What two friends can add to a plain game, and how they find their games again. */
class FriendsIT extends OnlineTest {
    /** A headless browser shows no notifications and is never hidden, so the page's calls are noted instead. */
    private static final String NOTE_ALERTS = """
            window.shown = [];
            Object.defineProperty(Notification, 'permission', {get: () => sessionStorage.permission ?? 'default'});
            Notification.requestPermission = async () => sessionStorage.permission = 'granted';
            Object.defineProperty(navigator.serviceWorker, 'ready', {value: Promise.resolve({
              showNotification: (title, more) => shown.push(title, more.body, more.data),
              getNotifications: async () => []
            })});
            navigator.setAppBadge = async count => window.badge = count;""";

    @Test
    void aPositionIsPlayedAgainstTheClockAndLowTimeIsSeenHeardAndAnnounced() {
        ann = blank(phone());
        ann.page().clock().install();
        ann.visit(url() + "?pos=445").press("Invite a friend").press("Clock");
        ann.radio("1 min").check();
        link = ann.press("Done")
                .press("Play")
                .page()
                .getByLabel("Invitation link")
                .inputValue();

        bob = blank(phone()).visit(link).awaitMoves("445");
        assertThat(main(bob)).containsText("You play red, and go second");
        assertThat(main(bob)).containsText("1 minute each. Starts with 3 discs already placed.");
        bob.page().getByLabel("Your name").fill("W".repeat(24));
        bob.press("Join");
        assertThat(main(ann)).containsText("or the game is called off");
        Locator headline = ann.drop("3").part("headline");
        assertThat(headline).containsText("W’s turn");
        assertThat(headline.evaluate("e => e.scrollWidth <= Math.min(e.clientWidth, innerWidth)"))
                .isEqualTo(true);
        assertThat(ann.part("red").locator(".token").evaluate("e => getComputedStyle(e, '::before').marginRight"))
                .as("no presence dot on the disc")
                .isEqualTo("0px");
        bob.awaitMoves("4453").drop("3");
        ann.awaitMoves("44533");

        ann.probe().awaitAudio();
        bob.awaitStatus("Friend’s turn");
        ann.probe().takeTones();
        long now = ((Number) ann.page().evaluate("() => Date.now()")).longValue();
        ann.page().clock().setSystemTime(now + 52_000);
        assertThat(ann.awaitStatus("seconds left").probe().takeTones()).hasSizeGreaterThanOrEqualTo(3);
        assertThat(ann.part("yellow").locator("[role=timer][data-low]")).containsText("0:0");
        assertThat(ann.part("red").getByRole(AriaRole.TIMER)).hasText("1:00");

        assertThat(ann.press("New game").page().getByRole(AriaRole.DIALOG)).containsText("The clock keeps running");
        ann.press("Keep playing").press("Menu");
        Locator dialog = ann.page().getByRole(AriaRole.DIALOG);
        dialog.getByText("Settings").click();
        assertThat(dialog).containsText("The clock keeps running");
        ann.press("Keep playing");
        assertThat(dialog).hasCount(0);
        ann.page().goBack();
        assertThat(dialog).containsText("The clock keeps running");
        assertThat(ann.press("Keep playing").page()).hasURL(link);
        assertThat(ann.page().evaluate("() => dispatchEvent(new Event('beforeunload', {cancelable: true}))"))
                .isEqualTo(false);
        ann.page().goBack();
        ann.press("Leave");
        assertThat(ann.part("games")).containsText("Your clock is running");
    }

    @Test
    void friendsTakeBackReactAndAgreeADrawAndTheReviewShowsARematchOffer() {
        seatBoth(url());
        play("445");
        ann.press("More").press("Ask to take back");
        bob.press("Allow it").awaitMoves("44");
        ann.awaitStatus("The move was taken back. Your turn");

        bob.press("More").press("Show reactions").press("👏 Nice move!");
        assertThat(ann.notices()).containsText("Bob: 👏 Nice move!");
        ann.press("More").press("🙈 Oops!").press("More").press("Offer a draw");
        bob.awaitStatus("Friend offers a draw");
        assertThat(bob.notices().allTextContents()).noneMatch(text -> text.contains("Oops"));
        bob.press("Accept draw");

        ann.awaitStatus("a draw. By agreement").press("Review game");
        ann.named(AriaRole.LINK, "Back to the game").waitFor();
        bob.press("Play again");
        ann.named(AriaRole.LINK, "Rematch offered · Back to the game").click();
        ann.press("Play again").awaitStatus("You are Yellow");
    }

    @Test
    void theHomeScreenAndHistoryAskTheServerAndAHiddenPageTellsOfTheTurn() {
        GamePage host = blank(desktop());
        host.page().addInitScript(NOTE_ALERTS);
        invite(host, url(), "Go second");
        join(phone(), "Bob");
        ann.press("More").press("Notify me of my turn");
        assertThat(ann.button("Notify me of my turn")).hasAttribute("aria-pressed", "true");
        Locator game = ann.visit(url()).part("games").getByRole(AriaRole.BUTTON);
        assertThat(game).hasAccessibleName("Bob Their turn");

        ann.page().evaluate("() => Object.defineProperty(document, 'hidden', {value: true, configurable: true})");
        bob.drop("4").awaitStatus("Friend’s turn");
        ann.page().waitForFunction("""
                () => shown.length || !document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))""");
        assertThat(ann.page().evaluate("() => [...shown, badge]"))
                .isEqualTo(List.of("Your turn", "Against Bob", link, 1));
        assertThat(game).hasAccessibleName("Bob Your turn");

        ann.visit(url() + "?help");
        bob.press("Resign").part("confirm").click();
        bob.button("Play again").waitFor();
        assertThat(main(ann.visit(url() + "?history"))).containsText("Won by resignation · Against Bob · 1 move");

        ann.visit(url() + "?online").press("Remove from the list").press("Remove");
        assertThat(main(ann)).containsText("There are none yet");
    }
}
