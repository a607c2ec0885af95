package fourinarow.engine.search;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.opponent.Dice;
import java.util.ArrayList;
import java.util.List;

/** A late position in which the mover cannot win at once, and its score by {@link PlainSearch}. */
record Sample(long mover, long occupied, int score) {
    /** {@code -Dsamples.games=N} makes the property tests longer. */
    static final List<Sample> ALL = from(Integer.getInteger("samples.games", 600), 26);

    int discs() {
        return Long.bitCount(occupied);
    }

    long enemyThreats() {
        return Bits.threats(mover ^ occupied, occupied);
    }

    /** Games of random safe moves, which last longer than games of any moves. */
    private static List<Sample> from(int games, int minDiscs) {
        List<Sample> samples = new ArrayList<>();
        for (int seed = 0; seed < games; seed++) {
            Dice dice = new Dice(seed);
            PlainSearch plain = new PlainSearch();
            long mover = 0;
            long occupied = 0;
            while (occupied != Bits.BOARD && !PlainSearch.winsAtOnce(mover, occupied)) {
                if (Long.bitCount(occupied) >= minDiscs) {
                    samples.add(new Sample(mover, occupied, plain.score(mover, occupied)));
                }
                long safe = Bits.safeMoves(occupied, Bits.threats(mover ^ occupied, occupied));
                long moves = safe == 0 ? Bits.playable(occupied) : safe;
                for (int skip = dice.below(Long.bitCount(moves)); skip > 0; skip--) {
                    moves &= moves - 1;
                }
                mover ^= occupied;
                occupied |= Long.lowestOneBit(moves);
            }
        }
        return samples;
    }
}
