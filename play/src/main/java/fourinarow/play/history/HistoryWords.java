package fourinarow.play.history;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Player;
import java.util.List;
import java.util.Optional;

/** The scoreboards, the list of finished games, and the plot above it. */
public final class HistoryWords {
    private HistoryWords() {}

    public static Message kind(GameKind kind) {
        return kind.rung()
                .filter(rung -> rung.level().isEmpty())
                .map(HistoryWords::name)
                .orElse(say("kind").with("kind", kind));
    }

    public static Message name(Rung rung) {
        return say("ladder.name").with("rung", rung);
    }

    public static Message scoreboard(GameKind kind) {
        return kind.rung()
                .map(rung -> say("scoreboard.against")
                        .with("level", rung.level().isPresent())
                        .with("name", name(rung))
                        .with("kind", kind(kind)))
                .orElse(kind(kind));
    }

    public static Message result(Result result) {
        if (result.cause().isPresent()) {
            return say("history.ending").with("cause", result.cause().get()).with("won", result.isWin());
        }
        Optional<String> winner = result.outcome()
                .winner()
                .filter(side -> result.player().isEmpty() && !result.names().isEmpty())
                .map(side -> result.names().get(side.ordinal()))
                .filter(name -> !name.isEmpty());
        if (winner.isPresent()) {
            return say("history.won-by").with("name", winner.get());
        }
        return result.player().isEmpty() || result.outcome() == Outcome.DRAW
                ? say("history.outcome").with("outcome", result.outcome())
                : say("history.won").with("won", result.isWin());
    }

    public static Message game(Result result, String you) {
        int moves = result.moves().length();
        return Player.friendsName(result.opponent(), you)
                .map(name -> say("history.against").with("name", name).with("moves", moves))
                .orElse(game(result.kind(), moves));
    }

    public static Message game(GameKind kind, int moves) {
        return say("history.game").with("kind", kind(kind)).with("moves", moves);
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
