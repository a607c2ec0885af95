package fourinarow.tools.fit;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.search.MoveFeatures;
import fourinarow.tools.fit.Example.Probe;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** An example as the network sees it: features, and for each move the regret of trying it first. */
final class Regrets {
    /** Added to every cost, so that one node against two is not a landslide. */
    private static final int OVERHEAD = 2;
    /** No move is taken to waste more than this many times the cheapest proof. */
    private static final double WORST = 3;

    final short[] position;
    final short[][] moves;
    /** The nodes wasted, as a share of the cheapest proof, and weighted by how much the example matters. */
    final float[] regrets;

    Regrets(Example example, boolean mirrored, MoveFeatures features) {
        LongUnaryOperator view = mirrored ? Bits::mirror : cells -> cells;
        long mover = view.applyAsLong(example.mover());
        long occupied = view.applyAsLong(example.occupied());
        long threats = Bits.threats(mover, occupied);
        features.ofPosition(mover, occupied, threats, Bits.threats(mover ^ occupied, occupied), example.target());
        position = copy(features);
        List<Probe> attempts = example.attempts();
        moves = new short[attempts.size()][];
        regrets = new float[attempts.size()];
        int cheapest = example.cheapest();
        double importance = Math.pow(cheapest / 30.0, 0.3);
        for (int i = 0; i < moves.length; i++) {
            long move = view.applyAsLong(attempts.get(i).move());
            features.ofMove(move, Bits.threats(mover | move, occupied | move));
            moves[i] = copy(features);
            regrets[i] =
                    (float) (importance * Math.min(WORST, waste(attempts.get(i), cheapest) / (cheapest + OVERHEAD)));
        }
    }

    private static double waste(Probe attempt, int cheapest) {
        return switch (attempt.result()) {
            case REACHED -> attempt.nodes() - cheapest;
            // The move tried after a failure is seldom the cheapest either.
            case FAILED -> attempt.nodes() + 1 + 0.3 * cheapest;
            case GAVE_UP -> Double.POSITIVE_INFINITY;
        };
    }

    private static short[] copy(MoveFeatures features) {
        short[] copy = new short[features.size()];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = (short) features.get(i);
        }
        return copy;
    }
}
