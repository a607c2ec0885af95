package fourinarow.engine.game;

import fourinarow.engine.bits.Bits;
import java.util.ArrayList;
import java.util.List;

/**
 * Four to seven cells in a row.
 *
 * @param cells from left to right, or upwards
 */
public record Line(List<Cell> cells) {
    /** Keeps its own copy of the cells. */
    public Line {
        cells = List.copyOf(cells);
    }

    /** Every line in a bitboard, each at its full length: five in a row is one line. */
    public static List<Line> in(long discs) {
        List<Line> lines = new ArrayList<>();
        for (int step : new int[] {Bits.UP, Bits.FALLING, Bits.ACROSS, Bits.RISING}) {
            for (Cell start : Cell.in(Bits.fours(discs, step) & ~(discs << step))) {
                long run = 0;
                for (long cell = start.bit(); (cell & discs) != 0; cell <<= step) {
                    run |= cell;
                }
                lines.add(new Line(Cell.in(run)));
            }
        }
        return List.copyOf(lines);
    }

    /** The left or lower end. */
    public Cell first() {
        return cells.get(0);
    }

    /** The right or upper end. */
    public Cell last() {
        return cells.get(cells.size() - 1);
    }

    /** Whether it slopes, either way. */
    public boolean isDiagonal() {
        return first().row() != last().row() && first().column() != last().column();
    }
}
