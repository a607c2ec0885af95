package fourinarow.engine.opponent;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import java.util.ArrayList;
import java.util.List;

/** What the side to move can see without a search. */
public final class Tactics {
    private Tactics() {}

    /** The columns that make four. */
    public static List<Column> wins(Position position) {
        return columns(playable(position) & threats(position, position.toMove()));
    }

    /** The columns where the other side would make four next. */
    public static List<Column> blocks(Position position) {
        return columns(playable(position) & threats(position, position.toMove().other()));
    }

    /** The columns where a disc would not land directly under a threat of the other side. */
    public static List<Column> notUnderThreat(Position position) {
        return columns(
                playable(position) & ~(threats(position, position.toMove().other()) >>> Bits.UP));
    }

    /** {@link Position#threats} as a bitboard. */
    public static long threats(Position position, Side side) {
        return Bits.threats(position.discs(side), position.occupied());
    }

    /** The cells where a disc can land now. */
    public static long playable(Position position) {
        return Bits.playable(position.occupied());
    }

    static List<Column> columns(long cells) {
        List<Column> columns = new ArrayList<>();
        for (Cell cell : Cell.in(cells)) {
            columns.add(cell.column());
        }
        return columns;
    }
}
