package fourinarow.play.ladder;

/**
 * A rating by Mark Glickman's Glicko-2, with each game as a period of its own.
 *
 * @param deviation how unsure it is, in points
 * @param volatility how much the player's strength is thought to vary
 */
public record Rating(double value, double deviation, double volatility) {
    public static final Rating NEW = new Rating(800, 350, 0.06);

    /** Points in one unit of the method's own scale. */
    private static final double SCALE = 400 / Math.log(10);
    /** How fast the volatility may change. */
    private static final double TAU = 0.5;

    private static final double SURE_BELOW = 120;
    private static final int HALVINGS = 20;

    public int points() {
        return (int) Math.round(value);
    }

    /** A record's own would print doubles, whose tables add 12 kB to the page. */
    @Override
    public String toString() {
        return Integer.toString(points());
    }

    public boolean isProvisional() {
        return deviation >= SURE_BELOW;
    }

    /** The share of the points that this player should take from an opponent. */
    public double expectedAgainst(int opponent) {
        return expected(value, opponent);
    }

    /** Elo's curve. */
    public static double expected(double rating, double opponent) {
        return 1 / (1 + Math.exp((opponent - rating) / SCALE));
    }

    /** The opponent's rating is fixed, and so has no deviation. A win scores 1, and a draw a half. */
    public Rating after(int opponent, double score) {
        double expected = expectedAgainst(opponent);
        double variance = 1 / (expected * (1 - expected));
        double sigma = nextVolatility(variance, variance * (score - expected));
        double doubt = 1 / (1 / (square(deviation / SCALE) + square(sigma)) + 1 / variance);
        return new Rating(value + SCALE * doubt * (score - expected), SCALE * Math.sqrt(doubt), sigma);
    }

    /** Solves the method's equation for the logarithm of its square, which one game moves by far less than 1. */
    private double nextVolatility(double variance, double surprise) {
        double before = Math.log(square(volatility));
        double low = before - 1;
        double high = before + 1;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (low + high) / 2;
            double spread = square(deviation / SCALE) + variance + Math.exp(middle);
            if (Math.exp(middle) * (square(surprise) - spread) / (2 * square(spread))
                    > (middle - before) / square(TAU)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return Math.exp((low + high) / 4);
    }

    private static double square(double number) {
        return number * number;
    }
}
