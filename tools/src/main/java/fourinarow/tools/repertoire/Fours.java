package fourinarow.tools.repertoire;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Line;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The board's 69 lines of exactly four cells. */
final class Fours {
    private static final List<Line> ALL = IntStream.of(Bits.ACROSS, Bits.RISING, Bits.FALLING, Bits.UP)
            .boxed()
            .flatMap(step -> Cell.in(Bits.fours(Bits.BOARD, step)).stream().map(start -> from(start.bit(), step)))
            .toList();

    private Fours() {}

    /** Those through a cell whose other cells are all among {@code cells}. */
    static Stream<Line> through(Cell cell, long cells) {
        return ALL.stream().filter(line -> line.cells().contains(cell) && outside(line, cells | cell.bit()) == 0);
    }

    /** The cells of a line that are not among {@code cells}. */
    static long outside(Line line, long cells) {
        return bits(line.cells()) & ~cells;
    }

    static long bits(List<Cell> cells) {
        return cells.stream().mapToLong(Cell::bit).reduce(0, (some, more) -> some | more);
    }

    private static Line from(long start, int step) {
        return new Line(Cell.in(start | (start << step) | (start << (2 * step)) | (start << (3 * step))));
    }
}
