package fourinarow.tools.repertoire;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.WinningLine;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The board's 69 lines of exactly four cells, and its holes as bitboards. */
final class Fours {
    private static final List<WinningLine> ALL = IntStream.of(Bits.ACROSS, Bits.RISING, Bits.FALLING, Bits.UP)
            .boxed()
            .flatMap(step -> Cell.in(Bits.fours(Bits.BOARD, step)).stream().map(start -> from(start.bit(), step)))
            .toList();

    private Fours() {}

    /** Those through a cell whose other cells are all among {@code cells}. */
    static Stream<WinningLine> through(Hole hole, long cells) {
        return ALL.stream().filter(line -> line.holes().contains(hole) && outside(line, cells | bit(hole)) == 0);
    }

    /** The cells of a line that are not among {@code cells}. */
    static long outside(WinningLine line, long cells) {
        return bits(line.holes()) & ~cells;
    }

    static long bits(List<Hole> cells) {
        return cells.stream().mapToLong(Fours::bit).reduce(0, (some, more) -> some | more);
    }

    static long bit(Hole hole) {
        return hole.cell().bit();
    }

    static List<Hole> holes(long cells) {
        return Cell.in(cells).stream().map(Hole::of).toList();
    }

    static long discs(Board board, Side side) {
        return IntStream.range(0, board.rules().width())
                .mapToLong(column -> (long) board.discs(side, column) << (Bits.ACROSS * column))
                .sum();
    }

    static long occupied(Board board) {
        return discs(board, Side.RED) | discs(board, Side.YELLOW);
    }

    private static WinningLine from(long start, int step) {
        return new WinningLine(holes(start | (start << step) | (start << (2 * step)) | (start << (3 * step))));
    }
}
