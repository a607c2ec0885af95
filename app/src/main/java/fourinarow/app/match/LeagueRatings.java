package fourinarow.app.match;

import fourinarow.engine.opponent.Rung;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Fits everyone's rating at once, on Elo's curve, by Newton's method. The same curvature gives the ranges. A rung keeps its
 * rating, and so fixes the scale; with none, the average is 0.
 */
final class LeagueRatings {
    private static final double POINTS_A_UNIT = 400 / Math.log(10);
    private static final double DEVIATIONS_FOR_95 = 1.96;
    /** The weight of what is given and not fitted. */
    private static final double FIXED = 1e8;

    private static final int STEPS = 50;

    private final List<Optional<Rung>> rungs;
    private final double[][] points;
    private final int size;

    private LeagueRatings(List<Optional<Rung>> rungs, double[][] points) {
        this.rungs = rungs;
        this.points = points;
        size = rungs.size();
    }

    /** {@code points[i][j]} is what i took from j. */
    static List<Estimate> fit(List<Optional<Rung>> rungs, double[][] points) {
        return new LeagueRatings(rungs, points).fit();
    }

    private List<Estimate> fit() {
        double[] units = rungs.stream()
                .mapToDouble(rung ->
                        rung.or(() -> rungs.stream().flatMap(Optional::stream).findFirst())
                                        .map(Rung::rating)
                                        .orElse(0)
                                / POINTS_A_UNIT)
                .toArray();
        for (int step = 0; step < STEPS; step++) {
            double[][] solved = solved(equations(units));
            double longest = IntStream.range(0, size)
                    .mapToDouble(i -> Math.abs(solved[i][2 * size]))
                    .max()
                    .orElse(0);
            for (int i = 0; i < size; i++) {
                // Far from the answer, a whole step overshoots.
                units[i] += solved[i][2 * size] / Math.max(1, longest);
            }
        }
        double[][] solved = solved(equations(units));
        return IntStream.range(0, size)
                .mapToObj(i -> {
                    double margin = DEVIATIONS_FOR_95 * Math.sqrt(solved[i][size + i]);
                    return new Estimate(rounded(units[i]), rounded(units[i] - margin), rounded(units[i] + margin));
                })
                .toList();
    }

    /** A row for each competitor: the curvature of the log-likelihood, the identity, and the slope. */
    private double[][] equations(double[] units) {
        // One draw each, shared among the opponents, keeps a perfect score's rating finite.
        double drawn = 1.0 / Math.max(1, size - 1);
        boolean anchored = rungs.stream().anyMatch(Optional::isPresent);
        double[][] rows = new double[size][2 * size + 1];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                double games = i == j ? 0 : points[i][j] + points[j][i] + drawn;
                double expected = 1 / (1 + Math.exp(units[j] - units[i]));
                rows[i][i] += games * expected * (1 - expected);
                rows[i][j] -= games * expected * (1 - expected) - (anchored ? 0 : FIXED);
                rows[i][2 * size] += i == j ? 0 : points[i][j] + drawn / 2 - games * expected;
            }
            rows[i][i] += rungs.get(i).isPresent() ? FIXED : 0;
            rows[i][size + i] = 1;
        }
        return rows;
    }

    /** Gauss-Jordan. The identity becomes the covariances, and the slope the step. The curvature needs no pivoting. */
    private double[][] solved(double[][] rows) {
        for (int pivot = 0; pivot < size; pivot++) {
            double[] unit = rows[pivot];
            for (int column = unit.length - 1; column >= pivot; column--) {
                unit[column] /= unit[pivot];
            }
            for (int row = 0; row < size; row++) {
                for (int column = unit.length - 1; column >= pivot && row != pivot; column--) {
                    rows[row][column] -= rows[row][pivot] * unit[column];
                }
            }
        }
        return rows;
    }

    private static int rounded(double units) {
        return 10 * (int) Math.round(units * POINTS_A_UNIT / 10);
    }
}
