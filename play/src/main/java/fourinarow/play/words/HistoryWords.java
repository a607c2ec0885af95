package fourinarow.play.words;

import fourinarow.engine.game.Outcome;
import fourinarow.play.history.Result;
import fourinarow.play.history.Statistics;
import fourinarow.play.review.Accuracy;
import java.util.List;
import java.util.Optional;

/** The list of finished games, and the plot above it. */
public final class HistoryWords {
    private HistoryWords() {}

    public static String result(Result result) {
        if (result.outcome() == Outcome.DRAW) {
            return "Draw";
        } else if (result.player().isEmpty()) {
            return BoardWords.side(result.outcome().winner().orElseThrow()) + " won";
        }
        return result.isWin() ? "Won" : "Lost";
    }

    public static String opponent(Result result) {
        return MatchWords.kind(result.kind()) + " · "
                + BoardWords.count(result.moves().length(), "move");
    }

    /** A dash where there was no real choice. */
    public static String accuracy(Optional<Accuracy> accuracy) {
        return accuracy.map(
                        known -> known.percent().map(percent -> percent + "%").orElse("–"))
                .orElse("…");
    }

    public static String winRate(Statistics statistics) {
        return statistics.games() == 0 ? "–" : statistics.winRate() + "%";
    }

    public static String twoPlayers(Statistics statistics) {
        return "2 Players: Red " + statistics.wins() + ", Yellow " + statistics.losses() + ", "
                + BoardWords.count(statistics.draws(), "draw") + ".";
    }

    /** The plot, in words. */
    public static String trend(List<Integer> percents) {
        int sum = 0;
        for (int percent : percents) {
            sum += percent;
        }
        if (percents.size() < 2) {
            return "The share of your real choices that kept the result, game by game.";
        }
        return "On average " + Math.round((float) sum / percents.size())
                + "% of your real choices kept the result, over the last " + percents.size() + " games.";
    }
}
