package fourinarow.play.history;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;

/** One scoreboard. With two at one screen, the losses are the other's wins. */
public record Statistics(int wins, int losses, int draws, int streak, int bestStreak) {
    public static final Statistics NONE = new Statistics(0, 0, 0, 0, 0);

    public int games() {
        return wins + losses + draws;
    }

    /** A whole percentage of all games; 0 before the first. */
    public int winRate() {
        return games() == 0 ? 0 : (100 * wins + games() / 2) / games();
    }

    /** From the other side. Streaks are not kept for it. */
    Statistics reversed() {
        return new Statistics(losses, wins, draws, 0, 0);
    }

    Statistics after(Result result, Side side) {
        if (result.outcome() == Outcome.winFor(side)) {
            int longer = result.helped() ? streak : streak + 1;
            return new Statistics(wins + 1, losses, draws, longer, Math.max(bestStreak, longer));
        }
        return result.outcome() == Outcome.DRAW
                ? new Statistics(wins, losses, draws + 1, 0, bestStreak)
                : new Statistics(wins, losses + 1, draws, 0, bestStreak);
    }
}
