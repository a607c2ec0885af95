package fourinarow.tools.fit;

import static fourinarow.engine.search.MoveNetwork.MAX_WEIGHT;
import static fourinarow.engine.search.MoveNetwork.UNITS;
import static fourinarow.engine.search.MoveNetwork.ZERO;

import fourinarow.engine.search.MoveFeatures;
import java.util.Arrays;
import java.util.Random;

/** The move order's network in floating point, fitted by AdaGrad to rate the cheapest move above each of the others. */
final class Network {
    /** Ratings are only compared, so any scale will do. This one keeps nearly every weight within its range. */
    private static final int SCALE = 96;

    private final float[][] weights = new float[2 * MoveFeatures.COUNT][UNITS];
    private final float[] squaredErrors = new float[weights.length];

    Network(Random random) {
        Arrays.fill(squaredErrors, 10);
        for (float[] row : weights) {
            for (int unit = 0; unit < UNITS; unit++) {
                row[unit] = (float) random.nextGaussian(0, 0.03);
            }
        }
    }

    /** One step towards a lesson. Returns the regret of the move that the network liked best before the step. */
    double learn(Regrets lesson, float rate) {
        float[] position = plus(new float[UNITS], lesson.position);
        float[][] units = new float[lesson.moves.length][];
        float[] ratings = new float[units.length];
        int favourite = 0;
        for (int move = 0; move < units.length; move++) {
            units[move] = plus(position.clone(), lesson.moves[move]);
            ratings[move] = rating(units[move]);
            favourite = ratings[move] > ratings[favourite] ? move : favourite;
        }

        float[] errors = errors(ratings, lesson.regrets);
        float[] positionGradient = new float[UNITS];
        float positionError = 0;
        for (int move = 0; move < units.length; move++) {
            float error = errors[move];
            float[] gradient = gradient(units[move], error);
            descend(lesson.moves[move], gradient, error * error / 2, rate);
            addScaled(positionGradient, gradient, 1);
            positionError += error * error / 5;
        }
        descend(lesson.position, positionGradient, positionError, rate);
        return lesson.regrets[favourite];
    }

    /** The weights of one colour, 0 or 1, as the engine reads them: a line for each feature. */
    String text(int colour) {
        StringBuilder text = new StringBuilder();
        for (int feature = 0; feature < MoveFeatures.COUNT; feature++) {
            for (float weight : weights[colour * MoveFeatures.COUNT + feature]) {
                text.append((char) (ZERO + Math.max(-MAX_WEIGHT, Math.min(Math.round(weight * SCALE), MAX_WEIGHT))));
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** The slope of a logistic loss on each pair of the cheapest move and another, weighted by the other's regret. */
    private static float[] errors(float[] ratings, float[] regrets) {
        int best = 0;
        for (int move = 0; move < ratings.length; move++) {
            best = regrets[move] < regrets[best] ? move : best;
        }
        float[] errors = new float[ratings.length];
        for (int move = 0; move < ratings.length; move++) {
            float error = (float) (regrets[move] / (1 + Math.exp(ratings[best] - ratings[move])));
            errors[move] += error;
            errors[best] -= error;
        }
        return errors;
    }

    private float[] plus(float[] units, short[] features) {
        for (short feature : features) {
            addScaled(units, weights[feature], 1);
        }
        return units;
    }

    private static float rating(float[] units) {
        float rating = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            rating += sign(unit) * Math.max(units[unit], 0);
        }
        return rating;
    }

    private static float[] gradient(float[] units, float error) {
        float[] gradient = new float[UNITS];
        for (int unit = 0; unit < UNITS; unit++) {
            int active = ~Float.floatToRawIntBits(units[unit]) >>> 31;
            gradient[unit] = active * sign(unit) * error;
        }
        return gradient;
    }

    private static int sign(int unit) {
        return unit < UNITS / 2 ? 1 : -1;
    }

    private void descend(short[] features, float[] gradient, float squaredError, float rate) {
        for (short feature : features) {
            squaredErrors[feature] += squaredError;
            addScaled(weights[feature], gradient, -rate / (float) Math.sqrt(squaredErrors[feature]));
        }
    }

    private static void addScaled(float[] sums, float[] terms, float factor) {
        for (int unit = 0; unit < UNITS; unit++) {
            sums[unit] += factor * terms[unit];
        }
    }
}
