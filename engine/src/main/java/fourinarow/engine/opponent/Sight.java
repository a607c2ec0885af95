package fourinarow.engine.opponent;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.opponent.Strength.BlindSpots;
import java.util.List;

/** The kinds of line that a player notices on one move. It thinks as if the others did not count, for either side. */
record Sight(boolean columns, boolean rows, boolean diagonals) {
    static final Sight FULL = new Sight(true, true, true);

    static Sight roll(BlindSpots blind, Dice dice) {
        return new Sight(!dice.chance(blind.columns()), !dice.chance(blind.rows()), !dice.chance(blind.diagonals()));
    }

    /** {@link Bits#threats}, as far as they are noticed. */
    long threats(long discs, long occupied) {
        long noticed = (columns ? Bits.onTop(discs) : 0)
                | (rows ? Bits.gaps(discs, Bits.ACROSS) : 0)
                | (diagonals ? Bits.gaps(discs, Bits.RISING) | Bits.gaps(discs, Bits.FALLING) : 0);
        return noticed & Bits.BOARD & ~occupied;
    }

    /** {@link Tactics#blocks}, as far as they are noticed. */
    List<Column> blocks(Position position) {
        return Tactics.columns(Tactics.playable(position) & dangers(position));
    }

    /** {@link Tactics#notUnderThreat}, and the columns under a threat that is not noticed. */
    List<Column> notUnderThreat(Position position) {
        return Tactics.columns(Tactics.playable(position) & ~(dangers(position) >>> Bits.UP));
    }

    private long dangers(Position position) {
        return threats(position.discs(position.toMove().other()), position.occupied());
    }
}
