package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;

/** One tab, driven by the names that a player sees and hears. */
record GamePage(Page page) {
    GamePage visit(String url) {
        page.navigate(url);
        return this;
    }

    GamePage reload() {
        page.reload();
        return this;
    }

    /** The same address in another tab of the same browser. */
    GamePage secondTab() {
        return new GamePage(page.context().newPage()).visit(page.url());
    }

    Locator button(String name) {
        return named(AriaRole.BUTTON, name);
    }

    Locator radio(String name) {
        return named(AriaRole.RADIO, name);
    }

    Locator named(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator column(int number) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(Pattern.compile("^Column " + number)));
    }

    Locator board() {
        return page.locator("[data-moves]:visible").first();
    }

    Locator status() {
        return page.getByRole(AriaRole.STATUS);
    }

    String moves() {
        return board().getAttribute("data-moves");
    }

    GamePage press(String button) {
        button(button).click();
        return this;
    }

    /** Picks radio buttons in the set-up panel and presses Play. */
    GamePage start(String... choices) {
        for (String choice : choices) {
            radio(choice).check();
        }
        return press("Play");
    }

    /** Types each digit on the board, and waits for its disc. */
    GamePage drop(String columns) {
        for (int i = 0; i < columns.length(); i++) {
            String digit = columns.substring(i, i + 1);
            String after = moves() + digit;
            column(Integer.parseInt(digit)).press(digit);
            assertThat(board()).hasAttribute("data-moves", Pattern.compile("^" + after));
        }
        return this;
    }

    GamePage awaitMoves(String moves) {
        assertThat(board()).hasAttribute("data-moves", moves);
        return this;
    }

    GamePage awaitDiscs(int count) {
        assertThat(board()).hasAttribute("data-moves", Pattern.compile("^\\d{" + count + "}$"));
        return this;
    }

    GamePage awaitStatus(String text) {
        assertThat(status()).containsText(text);
        return this;
    }
}
