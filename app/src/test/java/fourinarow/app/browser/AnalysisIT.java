package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class AnalysisIT extends BrowserTest {
    private static final String DRAWN = "55466554422442623";

    private GamePage analyse(String moves) {
        return blank(desktop().setPermissions(List.of("clipboard-read", "clipboard-write")))
                .visit(url() + "?pos=" + moves);
    }

    private static Locator dialog(GamePage game) {
        return game.page().getByRole(AriaRole.DIALOG);
    }

    @Test
    void everyColumnIsGivenItsResultInWords() {
        GamePage game = analyse(DRAWN).awaitMoves(DRAWN).awaitStatus("A draw with best play");
        assertThat(game.page().locator(".scores li")).hasText(new String[] {
            "Column 1: Loss in 9",
            "Column 2: Draw",
            "Column 3: Loss in 9",
            "Column 4: Loss in 9",
            "Column 5: Draw",
            "Column 6: Loss in 6",
            "Column 7: Loss in 1"
        });
    }

    @Test
    void keysStepThroughTheGameAndASideLineLeadsBack() {
        GamePage game = analyse(DRAWN).awaitMoves(DRAWN);
        game.keys("ArrowLeft");
        game.keys("1");
        game.awaitMoves("55466554422442621").column(7).click();
        game.awaitMoves("554665544224426217").keys("ArrowLeft");
        game.awaitMoves("55466554422442621")
                .press("To main line")
                .page()
                .keyboard()
                .press("End");
        game.awaitMoves(DRAWN).press("Step back").reload().press("Step forward").awaitMoves(DRAWN);
    }

    @Test
    void theSwitchDrawsAndSaysTheThreats() {
        GamePage game = analyse("5634444661243343")
                .awaitStatus("Red wins in 3")
                .press("Threats")
                .awaitStatus("Yellow threatens column 5, row 2 (even).");
        assertThat(game.page().locator("[data-mark=yellow-threat]")).hasText("even");
    }

    @Test
    void aGamePlayedFromHereDoesNotCountAndBackLeadsToTheAnalysis() {
        GamePage game = analyse("445566")
                .press("Play from here")
                .start("Hard")
                .awaitMoves("445566")
                .drop("7");
        assertThat(game.page().getByText("A practice game: not counted, and not rated."))
                .isVisible();
        game.page().goBack();
        assertThat(game.button("Play from here")).isVisible();
        assertThat(game.visit(url() + "?history").page().getByText("No games yet"))
                .isVisible();
    }

    @Test
    void aPositionLinkLeavesTheSavedGameAlone() {
        GamePage game = open().start("2 Players").drop("123");
        game.visit(url() + "?pos=445566").drop("7").awaitStatus("Red wins");
        game.visit(url()).press("Continue").awaitMoves("123");
        assertThat(game.saved().keySet()).noneMatch(key -> key.startsWith("four.result."));
    }

    @Test
    void thePasteBoxShowsWhatItReadAndOffersToCountFromZero() {
        GamePage game = analyse(DRAWN).press("Paste");
        dialog(game).getByRole(AriaRole.TEXTBOX).fill("3, 3, 4, 2");
        assertThat(dialog(game)).containsText("A game of 4 moves: 3342");
        assertThat(dialog(game).locator(".disc")).hasCount(4);
        game.named(AriaRole.CHECKBOX, "Count from 0").check();
        game.press("Analyse").awaitMoves("4453").page().goBack();
        game.awaitMoves(DRAWN);
    }

    @Test
    void aBadPasteOrLinkIsExplainedAsTextAndChangesNothing() {
        GamePage game = analyse(DRAWN).press("Paste");
        Map.of(
                        "448",
                        "Move 3 is \"8\"",
                        "44<img src=x>",
                        "Move 3 is \"<\"",
                        "4444444",
                        "Move 7 goes into column 4, which is full",
                        "44556671",
                        "Move 8 comes after the end",
                        ".......\n".repeat(4) + "...X...\n.......",
                        "The disc at d2 has nothing under it",
                        "4".repeat(70_000),
                        "too long")
                .forEach((text, message) -> {
                    dialog(game).getByRole(AriaRole.TEXTBOX).fill(text);
                    assertThat(dialog(game)).containsText(message);
                    assertThat(game.button("Analyse")).isDisabled();
                });
        game.press("Cancel").awaitMoves(DRAWN);
        game.visit(url() + "?pos=44%3Cb%3E").awaitStatus("That link cannot be opened. Move 3 is \"<\"");
    }

    @Test
    void aCopiedLinkMovesOrEmojiBoardPastesBack() {
        GamePage game = analyse(DRAWN);
        for (String button : List.of("Copy link", "Copy moves", "Copy emoji")) {
            game.press("Share").press(button);
            assertThat(dialog(game)).containsText("Copied.");
            String copied = (String) game.page().evaluate("navigator.clipboard.readText()");
            game.press("Close").press("Paste");
            dialog(game).getByRole(AriaRole.TEXTBOX).fill(copied);
            assertThat(dialog(game)).containsText(button.endsWith("emoji") ? "A board with 17 discs" : DRAWN);
            game.press("Cancel");
        }
    }

    @Test
    void everyLinkThatTheGameMakesIsReadWhole() {
        GamePage tab = blank(desktop())
                .seed(Saves.result("abc1", 1, "hard", "1212121", "red-wins"))
                .visit(url() + "?puzzles=daily");
        String daily = tab.moves();
        tab.visit(url() + "?pos=").press("Paste");
        Map.of(
                        "?pos=4453&after=4", "A board with 4 discs",
                        "?pos=44&then=53&after=2", "Starts with 2 discs already placed. A game of 4 moves: 4453",
                        "?review=4453&after=2", "Starts with 2 discs already placed.",
                        "?review=abc1&move=3", "A game of 7 moves: 1212121",
                        "?ended=abc1", "A game of 7 moves: 1212121",
                        "?review=abc2", "not saved in this browser",
                        "?learn=yellow&id=375", "A game of 3 moves: 375",
                        "?learn=four", "A game of 6 moves: 445132",
                        "?puzzles=daily", daily,
                        "?room=abcdefghijkl", "another screen")
                .forEach((link, message) -> {
                    tab.part("field").fill("Look: " + url() + link + ".");
                    assertThat(tab.part("message")).containsText(message);
                });

        tab.part("field").fill(url() + "?pos=4453&after=4");
        assertThat(tab.button("Review")).isDisabled();
        tab.part("field").fill(url() + "?pos=44&then=53&after=2");
        assertThat(tab.press("Review").page()).hasURL(Pattern.compile("review=4453&after=2"));
    }

    @Test
    void withoutAClipboardTheTextIsThereToSelect() {
        GamePage game = analyse(DRAWN);
        game.page()
                .evaluate(
                        "() => { navigator.clipboard.writeText = () => Promise.reject(); document.execCommand = () => false; }");
        game.press("Share").press("Copy link");
        assertThat(dialog(game)).containsText("copy it from there");
        assertThat(dialog(game).getByRole(AriaRole.TEXTBOX)).hasValue(url() + "?pos=" + DRAWN);
    }

    @Test
    void backFromAPracticeGameRestoresTheSideLineAndTheMainLine() {
        GamePage tab = blank(desktop()).visit(url() + "?pos=44&then=5566").drop("1");
        tab.press("Play from here").press("Play").page().goBack();
        tab.awaitMoves("441").press("To main line").press("To the end").awaitMoves("445566");
    }

    @Test
    void aPastedBoardGetsNoInventedHistoryAndASwapOfColoursIsSaid() {
        GamePage tab = blank(desktop()).visit(url() + "?pos=").press("Paste");
        tab.part("field").fill("\n");
        assertThat(tab.button("Analyse")).isDisabled();

        tab.part("field").fill("⚪⚪⚪⚪⚪⚪⚪\n".repeat(4) + "🔴🔴🔴⚪⚪⚪⚪\n🟡🟡🟡🟡⚪⚪⚪");
        assertThat(tab.part("message")).containsText("the colours are swapped");
        assertThat(tab.press("Analyse").reload().part("headline")).hasText("Red wins");
        assertThat(tab.button("Review game")).isHidden();
        assertThat(tab.button("Step back")).isDisabled();
    }
}
