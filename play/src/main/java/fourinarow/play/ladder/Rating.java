package fourinarow.play.ladder;

/**
 * A rating by Mark Glickman's Glicko, with each game as a period of its own.
 *
 * @param deviation how unsure it is, in points
 */
public record Rating(double value, double deviation) {
    public static final Rating NEW = new Rating(800, 350);

    /** The opponents tell nothing of a player who is far below them all, or far above. */
    static final int LOWEST = 100;

    static final int HIGHEST = 2500;

    /** Points in one unit of the method's own scale. */
    private static final double SCALE = 400 / Math.log(10);

    /** How far a player's strength may move from one game to the next. Glicko-2 learns this, and runs away when two share a browser. */
    private static final double VOLATILITY = 0.06;

    private static final double SURE_BELOW = 120;

    public int points() {
        return (int) Math.round(value);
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
        double doubt = 1 / (1 / (square(deviation / SCALE) + square(VOLATILITY)) + expected * (1 - expected));
        return new Rating(
                Math.max(LOWEST, Math.min(HIGHEST, value + SCALE * doubt * (score - expected))),
                Math.min(NEW.deviation, SCALE * Math.sqrt(doubt)));
    }

    private static double square(double number) {
        return number * number;
    }
}
