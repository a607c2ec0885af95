package fourinarow.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.RandomGames;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * The parity rules in positions too early for minimax. The follower's strategy is played out against every sequence
 * of moves, and must hold the mover to what the rules promise.
 */
class FollowingTest {
    private static final int OF_EACH_KIND = 12;

    @Test
    void theStrategyKeepsEachPromise() {
        Map<String, Integer> checked = new HashMap<>();
        for (Position position : RandomGames.positions(3000)) {
            long mover = position.discs(position.toMove());
            long occupied = position.occupied();
            long threats = Bits.threats(mover ^ occupied, occupied);
            int ceiling = ParityRules.ceiling(mover, occupied, threats, 8);
            boolean early = position.discCount() <= 20 && !PlainSearch.winsAtOnce(mover, occupied);
            String kind = position.toMove() + " " + ceiling + (threats == 0 ? "" : " with a threat");
            if (early && ceiling < 8 && checked.merge(kind, 1, Integer::sum) <= OF_EACH_KIND) {
                assertThat(bestStrategy(mover, occupied, threats))
                        .as("%n%s", position)
                        .isLessThanOrEqualTo(ceiling);
            }
        }
        assertThat(checked).containsKeys("RED -3", "RED -2", "RED 0", "RED 6", "YELLOW -2 with a threat");
    }

    private static int bestStrategy(long mover, long occupied, long threats) {
        if (Long.bitCount(occupied) % 2 == 0) {
            return against(Bits.EVEN_ROWS, mover, occupied, new HashMap<>());
        }
        int best = Integer.MAX_VALUE;
        for (long odd = threats & Bits.ODD_ROWS & ~Bits.playable(occupied); odd != 0; odd &= odd - 1) {
            long rows = Bits.EVEN_ROWS ^ Bits.column(Long.numberOfTrailingZeros(odd) / Bits.ACROSS);
            best = Math.min(best, against(rows, mover, occupied, new HashMap<>()));
        }
        return best;
    }

    /** The mover's best score against a follower who takes a win, or else plays in {@code rows}: on top if it can. */
    private static int against(long rows, long mover, long occupied, Map<Long, Integer> seen) {
        if (occupied == Bits.BOARD || PlainSearch.winsAtOnce(mover, occupied)) {
            return 21 - Long.bitCount(mover);
        }
        long key = (mover + occupied) * 0x9E3779B97F4A7C15L;
        if (!seen.containsKey(key)) {
            long follower = mover ^ occupied;
            int best = -(21 - Long.bitCount(follower));
            for (long moves = Bits.playable(occupied); moves != 0; moves &= moves - 1) {
                long move = Long.lowestOneBit(moves);
                if (!PlainSearch.winsAtOnce(follower, occupied | move)) {
                    long answers = rows & Bits.playable(occupied | move);
                    long answer = (answers & (move << 1)) != 0 ? move << 1 : Long.lowestOneBit(answers);
                    assertThat(answer).isNotZero();
                    best = Math.max(best, against(rows, mover | move, occupied | move | answer, seen));
                }
            }
            seen.put(key, best);
        }
        return seen.get(key);
    }
}
