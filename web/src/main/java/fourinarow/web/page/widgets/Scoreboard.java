package fourinarow.web.page.widgets;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Pair;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.game.Players;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Results;
import fourinarow.play.history.Statistics;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;

/** The statistics of a game's players. */
public final class Scoreboard {

    private final Results results;
    private final Players players;
    private final Rules rules;
    private final View root;

    public Scoreboard(Screen screen, Players players, Rules rules) {
        this.players = players;
        this.rules = rules;
        results = screen.page().results();
        root = screen.part("standing").add(View.create("scoreboard"));
        root.set("aria-label", HistoryWords.scoreboard(players, rules));

        if (players instanceof Pair pair) {
            root.flag("data-shared", true);
            root.part("reds").text(PlayerWords.person(pair, Side.RED));
            root.part("yellows").text(PlayerWords.person(pair, Side.YELLOW));
        }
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
        fill(root, results.scoreboards().of(players, rules));
    }
}
