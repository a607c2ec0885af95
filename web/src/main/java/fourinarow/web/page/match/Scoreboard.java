package fourinarow.web.page.match;

import fourinarow.play.history.GameKind;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Statistics;
import fourinarow.play.match.MatchWords;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Screen;
import java.util.List;

/** The statistics of one kind of game and the button that resets them, both beside the board and on the results. */
public final class Scoreboard {
    private final Page page;
    private final Screen screen;
    private final GameKind kind;
    private final List<View> copies;

    Scoreboard(Page page, Screen screen, GameKind kind) {
        this.page = page;
        this.screen = screen;
        this.kind = kind;
        copies = List.of(addTo("standing"), addTo("final-standing"));
    }

    private View addTo(String part) {
        View copy = screen.part(part).add(View.create("scoreboard")).flag("data-shared", kind == GameKind.TWO_PLAYERS);
        copy.part("title").text(MatchWords.scoreboard(kind));
        copy.part("reset").onPress(this::confirmReset);
        return copy;
    }

    void draw() {
        page.results().statistics(kind).ifPresentOrElse(this::show, () -> screen.after(0, this::draw));
    }

    private void show(Statistics statistics) {
        for (View copy : copies) {
            fill(copy, statistics);
            copy.part("reset").enable(statistics.games() > 0);
        }
    }

    /** Writes the six figures into the parts that are named after them. */
    public static void fill(View view, Statistics statistics) {
        view.part("wins").text(Integer.toString(statistics.wins()));
        view.part("losses").text(Integer.toString(statistics.losses()));
        view.part("draws").text(Integer.toString(statistics.draws()));
        view.part("rate").text(HistoryWords.winRate(statistics));
        view.part("streak").text(Integer.toString(statistics.streak()));
        view.part("best").text(Integer.toString(statistics.bestStreak()));
    }

    private void confirmReset() {
        View dialog = Dialog.show(View.page().find("body"), "reset");
        dialog.part("question").text(MatchWords.resetQuestion(kind));
        dialog.part("confirm").onPress(() -> page.results().reset(kind, Browser.now()));
        dialog.on("close", event -> Screen.refresh());
        Screen.refresh();
    }
}
