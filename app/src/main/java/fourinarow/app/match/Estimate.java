package fourinarow.app.match;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.ladder.Rating;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The rating that fits some games best, and the range that fits them with 95% confidence. */
record Estimate(int rating, int low, int high) {
    static final int LEAST = -1000;
    static final int MOST = 3500;

    private static final int STEP = 10;
    /** Half the 95th percentile of chi-squared with one degree of freedom. */
    private static final double MARGIN = 1.92;

    /** A second bot counts as 0, so that the estimate is the difference. Repeats do not narrow the range. */
    static Estimate of(List<Played> games) {
        List<Integer> ratings = IntStream.iterate(LEAST, rating -> rating <= MOST, rating -> rating + STEP)
                .boxed()
                .toList();
        int best = Collections.max(ratings, Comparator.comparingDouble(rating -> logLikelihood(rating, games)));
        double least = logLikelihood(best, games) - MARGIN / Played.weight(games);
        List<Integer> fitting = ratings.stream()
                .filter(rating -> logLikelihood(rating, games) >= least)
                .toList();
        return new Estimate(best, fitting.get(0), fitting.get(fitting.size() - 1));
    }

    JsonObject json() {
        return new JsonObject().add("best", rating).add("low", low).add("high", high);
    }

    Rung nearestRung() {
        return Collections.min(
                List.of(Rung.values()), Comparator.comparingInt(rung -> Math.abs(rung.rating() - rating)));
    }

    private static double logLikelihood(int rating, List<Played> games) {
        double sum = 0;
        for (Played game : games) {
            double expected =
                    Rating.expected(rating, game.rung().map(Rung::rating).orElse(0));
            sum += game.score() * Math.log(expected) + (1 - game.score()) * Math.log(1 - expected);
        }
        return sum;
    }
}
