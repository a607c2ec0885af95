package fourinarow.app.browser;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import java.util.List;

/** Ann invites and Bob joins, each in a browser context of their own, which shares nothing with the other. */
abstract class OnlineTest extends BrowserTest {
    GamePage ann;
    GamePage bob;
    String link;

    void invite(String site, String... choices) {
        invite(blank(desktop()), site, choices);
    }

    void invite(GamePage host, String site, String... choices) {
        ann = host.visit(site);
        ann.radio("Online").check();
        ann.start(choices);
        link = invitation().inputValue();
    }

    void join(NewContextOptions device, String name) {
        bob = blank(device).visit(link);
        bob.page().getByLabel("Your name").fill(name);
        bob.press("Join");
        bob.button("Resign").waitFor();
    }

    void seatBoth(String site) {
        invite(site);
        join(phone(), "Bob");
    }

    Locator invitation() {
        return ann.page().getByLabel("Invitation link");
    }

    /** Plays on in a game where Ann is red, and waits until both see each disc. */
    void play(String columns) {
        for (int i = 0; i < columns.length(); i++) {
            GamePage mover = ann.moves().length() % 2 == 0 ? ann : bob;
            mover.page().locator("[data-moves][data-open]").waitFor();
            String moves = mover.drop(columns.substring(i, i + 1)).moves();
            ann.awaitMoves(moves);
            bob.awaitMoves(moves);
        }
    }

    static Locator main(GamePage tab) {
        return tab.page().locator("main");
    }

    /** The keys of the finished games that a browser has saved. */
    static List<String> results(GamePage tab) {
        return tab.saved().keySet().stream()
                .filter(key -> key.startsWith("four.result."))
                .toList();
    }
}
