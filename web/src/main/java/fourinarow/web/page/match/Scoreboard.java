package fourinarow.web.page.match;

import fourinarow.play.history.GameKind;
import fourinarow.play.history.Statistics;
import fourinarow.play.words.HistoryWords;
import fourinarow.play.words.MatchWords;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Screen;

/** The statistics of one kind of game, and the button that resets them. */
public final class Scoreboard {
    private final Page page;
    private final GameKind kind;
    private final View root;

    public Scoreboard(Page page, View host, GameKind kind) {
        this.page = page;
        this.kind = kind;
        root = host.add(View.create("scoreboard")).flag("data-shared", kind == GameKind.TWO_PLAYERS);
        root.part("title").text(MatchWords.scoreboard(kind));
        root.part("reset").onPress(this::confirmReset);
    }

    public void draw() {
        if (!page.results().readSome()) {
            Browser.after(0, this::draw);
            return;
        }
        Statistics statistics = page.results().statistics(kind);
        fill(root, statistics);
        root.part("reset").enable(statistics.games() > 0);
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
