package fourinarow.app.browser;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Visits every screen and dialog of the game. A new one gets a stop here, and with it the accessibility checks. */
abstract class TourTest extends BrowserTest {
    private Consumer<String> check;
    GamePage tab;

    /** Calls {@code check} with the name of each stop, while {@link #tab} shows it. */
    void tour(NewContextOptions device, Consumer<String> check) {
        this.check = check;
        tab = visitor(device).seed(Saves.match("easy", Saves.RED_TO_WIN)).seed(Map.entry("four.match.bad", "{"));
        game();
        review();
        studies();
        puzzles();
        boards();
        online(device);
        tournament(device);
    }

    private void game() {
        stop("set-up", tab.visit(url()).notices());
        tab.press("Dismiss").press("Continue").press("Hint").probe().awaitRest();
        tab.press("Hint");
        stop("hint", tab.board().locator("[data-mark=best]"));
        stop("menu", tab.press("Menu").button("Resume"));
        stop("results", tab.press("Resume").keys("7").button("Play again"));
    }

    private void review() {
        stop("review", tab.press("Review game").part("moments").locator("[aria-current=true]"));
        stop("all-moves", tab.press("All moves").button("Step back"));
        stop("share", tab.press("Share").button("Close"));
        stop("history", tab.press("Close").goTo("Progress").named(AriaRole.HEADING, "Statistics"));
        stop("reset", tab.press("Reset").button("Cancel"));
        stop("ladder", tab.press("Cancel").goTo("Ladder").named(AriaRole.RADIOGROUP, "Opponents, weakest first"));
        stop("help", tab.goTo("Help").named(AriaRole.HEADING, "The rules"));
        stop("settings", tab.goTo("Settings").button("Back up"));
        follow("?pos=55466554422442623").press("Threats").probe().awaitRest();
        stop("analysis", tab.board());
        tab.press("Paste").page().getByRole(AriaRole.TEXTBOX).fill("448");
        stop("paste", tab.button("Cancel"));
        tab.press("Cancel");
    }

    private void studies() {
        tab.visit(url() + "?study=yellow&at=444442&hardest").probe().awaitRest();
        stop("study", tab.part("tree"));
        stop(
                "study-edit",
                tab.press("Edit").press("Delete from here").press("Mark cells").part("about"));
        stop("study-name", tab.press("Study").button("Done"));
        stop(
                "study-train",
                tab.enter("Done").press("Edit").press("Train these lines").button("Start training"));
        stop("study-trainer", tab.press("Start training").part("audit-standing"));
        stop(
                "exercise",
                tab.visit(url() + "?train=exercise&study=yellow&as=yellow&at=1").button("Show the answer"));
        stop("study-share", tab.visit(url() + "?study=yellow").press("Share").button("Save file"));
        stop("picture", tab.enter("Share only this position").enter("Picture").part("canvas"));
        stop("studies", tab.visit(url() + "?studies").button("New study"));
        tab.visit(url() + "?place=7x6-pop")
                .page()
                .locator(".cells button")
                .first()
                .click();
        stop("placing", tab.part("state"));
    }

    private void puzzles() {
        stop("puzzles", tab.goTo("Puzzles").button("Puzzle run"));
        tab.part("timed").check();
        stop("run", tab.press("Puzzle run").button("End run"));
        stop("run-over", tab.slip().enter("End run").part("missed"));
        stop("all-puzzles", follow("?puzzles=all").named(AriaRole.HEADING, "Practise one idea"));
        tab.page().locator("a[href*=win-in-2]").click();
        stop("puzzle", tab.button("Hint"));
        stop("learn", tab.goTo("Learn").named(AriaRole.LINK, "Start the lesson"));
        stop("trainer-map", follow("?train").named(AriaRole.HEADING, "Red can always win"));
        stop("demonstration", follow("?learn=both&step=2").button("Again"));
        stop("task", tab.press("Skip").button("Watch again"));
        stop("trainer", tab.visit(url() + "?train=today").board().locator("[data-mark=best]"));
    }

    private void boards() {
        tab.goTo("Game").radio("vs Computer").check();
        tab.part("rules").click();
        stop("games", tab.button("Done"));
        tab.enter("Done").choose("five");
        stop("set-up-other", tab.button("Play"));
        stop("rules-card", tab.choose("pop-out").press("Play").button("Got it"));
        tab.enter("Got it").keys("4").page().locator(".handle[data-usable]").click();
        stop("pop-out", tab.part("once-more"));
        tab.visit(url() + "?game=9x7-pop.5544").probe().awaitRest();
        stop("other-analysis", tab.board());
        tab.goTo("Game").choose("classic");
    }

    private void online(NewContextOptions device) {
        tab.goTo("Game").radio("2 Players").check();
        stop("names", tab.press("Names, faces and help").button("Done"));
        tab.press("Done").radio("Online").check();
        stop("terms", tab.press("Clock and fair start").button("Done"));
        tab.page().locator("[name=pace][value=ten-minutes]").check();
        stop("invitation", tab.press("Done").press("Play").named(AriaRole.TEXTBOX, "Invitation link"));
        GamePage host = tab;
        String invitation = host.named(AriaRole.TEXTBOX, "Invitation link").inputValue();
        tab = visitor(device).visit(invitation);
        stop("join", tab.button("Join"));
        tab.press("Join").button("Resign").waitFor();
        tab = host;
        stop("room", tab.button("Resign"));
        stop("room-menu", tab.press("More").button("Offer a draw"));
        stop("home-games", tab.visit(url()).part("games"));
        tab.visit(invitation);
        stop("resign", tab.press("Resign").button("Keep playing"));
        tab.part("confirm").click();
        stop("room-results", tab.button("Play again"));
        stop("rooms", follow("?online").named(AriaRole.HEADING, "Your online games"));
        stop("bad-link", follow("?room=abc").named(AriaRole.HEADING, "This link is not complete"));
    }

    private void tournament(NewContextOptions device) {
        stop("code", follow("?join").button("Continue"));
        stop("new-tournament", follow("?tournament").button("Create"));
        GamePage organiser = tab.press("Create");
        String invitation = tab.named(AriaRole.TEXTBOX, "Invitation link").inputValue();
        List<GamePage> players = new ArrayList<>();
        for (String name : List.of("Ann", "Bob")) {
            tab = visitor(device).visit(invitation);
            players.add(tab);
            tab.named(AriaRole.TEXTBOX, "Your name").fill(name);
            tab.press("Join").part("sit-out").waitFor();
        }
        organiser.part("edit").nth(1).waitFor();
        organiser.press("Start");
        stop("tournament-game", tab.button("Resign"));
        tab = organiser;
        stop("standings", tab.part("games").locator("a").first());
        tab.part("edit").first().click();
        stop("entrant", tab.button("Rename"));
        stop(
                "projector",
                tab.visit(invitation + "&projector").part("games").locator("a").first());
        debrief(players, invitation);
    }

    /** The first to join has Red, and Yellow misses a block. */
    private void debrief(List<GamePage> players, String invitation) {
        String moves = "1213141";
        for (int i = 0; i < moves.length(); i++) {
            players.get(i % 2).awaitMoves(moves.substring(0, i)).keys(moves.substring(i, i + 1));
        }
        players.get(1).awaitMoves(moves);
        for (int step = 0; step < 2; step++) {
            tab.visit(invitation).part("end").click();
            tab.part("confirm").click();
            tab.page()
                    .locator("[data-stage=" + (step == 0 ? "finishing" : "over") + "]")
                    .waitFor();
        }
        stop("podium", tab.named(AriaRole.LINK, "Debrief"));
        tab.named(AriaRole.LINK, "Debrief").click();
        stop("debrief", tab.part("lesson"));
        stop("all-games", tab.visit(tab.page().url() + "&list").part("result"));
    }

    /** As if the screen had a link to this address, which is far quicker than loading the page again. */
    private GamePage follow(String address) {
        tab.awaitScreen().page().evaluate("""
                href => {
                  const link = document.body.appendChild(Object.assign(document.createElement('a'), {href}));
                  link.click();
                  link.remove();
                }""", address);
        return tab.awaitScreen();
    }

    /** A device that is given a locale must have a catalogue of that name. */
    private GamePage visitor(NewContextOptions device) {
        return new GamePage(blank(device).page(), device.locale == null ? Labels.ENGLISH : Labels.in(device.locale));
    }

    private void stop(String name, Locator sign) {
        sign.waitFor();
        check.accept(name);
    }
}
