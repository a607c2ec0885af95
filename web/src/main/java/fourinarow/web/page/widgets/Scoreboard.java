package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.history.GameKind;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Results;
import fourinarow.play.history.Statistics;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.List;

/** The statistics of one kind of game and the button that resets them, both beside the board and on the results. */
public final class Scoreboard {
    private final Screen screen;
    private final Results results;
    private final GameKind kind;
    private final List<View> copies;

    public Scoreboard(Screen screen, GameKind kind) {
        this.screen = screen;
        this.kind = kind;
        results = screen.page().results();
        copies = List.of(addTo("standing"), addTo("final-standing"));
    }

    /** Writes the six figures into the parts that are named after them. */
    public static void fill(View view, Statistics statistics) {
        view.part("wins").text(Message.number(statistics.wins()));
        view.part("losses").text(Message.number(statistics.losses()));
        view.part("draws").text(Message.number(statistics.draws()));
        view.part("rate").text(HistoryWords.winRate(statistics));
        view.part("streak").text(Message.number(statistics.streak()));
        view.part("best").text(Message.number(statistics.bestStreak()));
    }

    public void draw() {
        Statistics statistics = results.statistics(kind);
        for (View copy : copies) {
            fill(copy, statistics);
            copy.part("reset").enable(statistics.games() > 0);
        }
    }

    private View addTo(String part) {
        View copy = screen.part(part).add(View.create("scoreboard")).flag("data-shared", kind == GameKind.TWO_PLAYERS);
        copy.part("title").text(HistoryWords.scoreboard(kind));
        copy.part("reset").onPress(this::confirmReset);
        return copy;
    }

    private void confirmReset() {
        Message question = say("scoreboard.reset-question").with("kind", HistoryWords.kind(kind));
        new Confirmation(question, say("scoreboard.reset-detail"), say("cancel"), say("scoreboard.reset"))
                .ask(screen, () -> results.reset(kind, Browser.now()));
    }
}
