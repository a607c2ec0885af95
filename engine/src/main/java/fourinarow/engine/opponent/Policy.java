package fourinarow.engine.opponent;

import fourinarow.engine.slate.Moves;
import fourinarow.engine.slate.Sight;
import fourinarow.engine.slate.Slate;
import java.util.function.Function;

/** What every rung does, in every game: win, block, maybe slip, think. */
final class Policy {
    private Policy() {}

    /** @param thought what it makes of the board as it sees it */
    static Choice choose(Slate slate, Strength strength, Dice dice, Function<Slate, Choice> thought) {
        // 1. Win.
        int wins = slate.wins(slate.toMove());
        if (wins != 0) {
            return pick(wins, dice);
        }

        // 2. Block what it notices, even if the game is lost anyway.
        Sight sight = strength.blindSpots().roll(dice);
        Slate seen = sight.equals(Sight.FULL) ? slate : slate.seenWith(sight);
        int blocks = blocks(seen);
        int others = slate.legalMoves() & ~blocks;
        if (blocks != 0) {
            boolean misses = others != 0 && dice.chance(strength.lapses().misses());
            // In Pop Out there may be several ways out, and then it takes thought to choose.
            boolean chooses = Integer.bitCount(blocks) > 1 && strength.depth() > 0 && seen.safeMoves() != 0;
            return chooses && !misses ? thought.apply(seen) : pick(misses ? others : blocks, dice);
        }

        // 3. Slip: a disc in the wrong column. Nobody pops by accident.
        if (dice.chance(strength.lapses().slips()) && (others & Moves.DROPS) != 0) {
            return pick(others & Moves.DROPS, dice);
        }

        // 4. Think.
        return thought.apply(seen);
    }

    /** If the other side threatens to win: the moves that avert it, or else the drops that block one of its threats. */
    static int blocks(Slate slate) {
        int dangers = slate.wins(slate.toMove().other());
        int safe = dangers == 0 ? 0 : slate.safeMoves();
        return safe != 0 ? safe : dangers & Moves.DROPS;
    }

    static Choice pick(int moves, Dice dice) {
        int rest = moves;
        for (int skipped = dice.below(Integer.bitCount(moves)); skipped > 0; skipped--) {
            rest &= rest - 1;
        }
        return new Choice(Moves.first(rest));
    }
}
