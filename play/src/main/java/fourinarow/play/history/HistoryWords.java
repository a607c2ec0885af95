package fourinarow.play.history;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Pair;
import fourinarow.play.game.Person;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.game.Players;
import fourinarow.play.game.RulesWords;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;

/** The scoreboards, the list of finished games, and the plot above it. */
public final class HistoryWords {
    private HistoryWords() {}

    public static Message scoreboard(Players players, Rules rules) {
        return RulesWords.after(scoreboard(players), rules);
    }

    private static Message scoreboard(Players players) {
        if (players instanceof Pair pair && !pair.equals(Pair.NOBODY)) {
            return say("scoreboard.between")
                    .with("first", PlayerWords.person(pair, pair.first()))
                    .with("second", PlayerWords.person(pair, pair.first().other()));
        }
        return players.computer()
                .map(rung -> say("scoreboard.against").with("name", PlayerWords.title(rung)))
                .orElse(PlayerWords.kind(players));
    }

    public static Message result(Result result) {
        Optional<Side> winner = result.outcome().winner();
        if (result.finish().cause().isPresent()) {
            return say("history.ending")
                    .with("cause", result.finish().cause().get())
                    .with("won", result.isWin());
        } else if (winner.isPresent() && result.players() instanceof Pair pair && !pair.equals(Pair.NOBODY)) {
            return say("history.won-by").with("name", PlayerWords.person(pair, winner.get()));
        }
        return result.player().isEmpty() || winner.isEmpty()
                ? say("history.outcome").with("outcome", result.outcome())
                : say("history.won").with("won", result.isWin());
    }

    public static Message game(Result result, String you) {
        int moves = result.length();
        String friend = result.players() instanceof Players.Online online ? online.friend() : "";
        Message against = Person.friendsName(friend, you)
                .map(name -> say("history.against").with("name", name).with("moves", moves))
                .orElse(game(PlayerWords.kind(result.players()), moves));
        return RulesWords.after(against, result.rules());
    }

    public static Message game(Message kind, int moves) {
        return say("history.game").with("kind", kind).with("moves", moves);
    }

    /** A dash where there is nothing to take a share of. */
    public static Message share(Optional<Integer> percent) {
        return percent.map(known -> say("percent").with("percent", known)).orElse(say("no-figure"));
    }

    public static Message winRate(Statistics statistics) {
        return share(statistics.games() == 0 ? Optional.empty() : Optional.of(statistics.winRate()));
    }

    public static Message twoPlayers(Statistics statistics) {
        return say("history.two-players")
                .with("red", statistics.wins())
                .with("yellow", statistics.losses())
                .with("draws", statistics.draws());
    }

    /** The plot, in words. */
    public static Message trend(List<Integer> percents) {
        if (percents.size() < 2) {
            return say("history.no-trend");
        }
        int sum = percents.stream().reduce(0, Integer::sum);
        return say("history.trend")
                .with("percent", Math.round((float) sum / percents.size()))
                .with("games", percents.size());
    }
}
