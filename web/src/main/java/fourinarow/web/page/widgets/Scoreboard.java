package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.play.board.BoardWords;
import fourinarow.play.history.GameKind;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Results;
import fourinarow.play.history.Statistics;
import fourinarow.play.match.MatchWords;
import fourinarow.play.match.Pair;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.List;

/** The statistics of one kind of game and the button that resets them. Two who gave names get their own running score. */
public final class Scoreboard {
    private final Screen screen;
    private final Results results;
    private final GameKind kind;
    private final List<String> names;
    private final View root;

    public Scoreboard(Screen screen, GameKind kind, Pair pair) {
        this.screen = screen;
        this.kind = kind;
        names = pair.names();
        results = screen.page().results();
        root = screen.part("standing").add(View.create("scoreboard")).flag("data-shared", kind == GameKind.TWO_PLAYERS);
        root.part("title").text(HistoryWords.scoreboard(kind));
        root.part("reds").text(names.isEmpty() ? BoardWords.side(Side.RED) : MatchWords.person(pair, Side.RED));
        root.part("yellows")
                .text(names.isEmpty() ? BoardWords.side(Side.YELLOW) : MatchWords.person(pair, Side.YELLOW));
        root.part("reset").onPress(this::confirmReset);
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
        Statistics statistics = names.isEmpty() ? results.statistics(kind) : results.between(names);
        fill(root, statistics);
        root.part("reset").enable(statistics.games() > 0);
    }

    private void confirmReset() {
        Message question = say("scoreboard.reset-question").with("kind", HistoryWords.kind(kind));
        new Confirmation(question, say("scoreboard.reset-detail"), say("cancel"), say("scoreboard.reset"))
                .ask(screen, () -> results.reset(kind, Browser.now()));
    }
}
