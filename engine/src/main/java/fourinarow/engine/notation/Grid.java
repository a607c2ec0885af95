package fourinarow.engine.notation;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.notation.Refusal.Cause;
import java.util.HashSet;
import java.util.Set;

/** Turns a board into a game by finding one legal order for its discs, which also proves that it can arise. */
final class Grid {
    private final long red;
    private final Set<Long> deadEnds = new HashSet<>();
    private final StringBuilder moves = new StringBuilder();

    private Grid(long red) {
        this.red = red;
    }

    /** Reads 42 {@link CellSigns}, row by row from the top. The side with more discs began, and else the one that is named. */
    static Reading read(String signs, boolean secondBegins) {
        if (signs.length() != Position.CELLS) {
            return Refusal.of(Cause.BOARD_SHAPE);
        }
        String cells = CellSigns.meanings(signs);
        if (cells.contains("?")) {
            return new Refusal(
                    Cause.ODD_CELL, 0, Cell.in(cells(cells, '?')).get(0).toString());
        }
        long first = cells(cells, 'x');
        long second = cells(cells, 'o');
        long occupied = first | second;
        long floating = occupied & ~(occupied << Bits.UP) & ~Bits.BOTTOM;
        if (floating != 0) {
            return new Refusal(Cause.FLOATING_DISC, 0, Cell.in(floating).get(0).toString());
        }
        if (Math.abs(Long.bitCount(first) - Long.bitCount(second)) > 1) {
            return Refusal.of(Cause.DISC_COUNTS);
        }
        Grid grid = new Grid(secondBegan(signs, secondBegins) ? second : first);
        return grid.arriveAt(occupied)
                ? new Reading.Board(Game.of(grid.moves.toString()))
                : Refusal.of(Cause.UNREACHABLE);
    }

    /** Whether the side that usually comes second is read as red. */
    static boolean secondBegan(String signs, boolean ifLevel) {
        String cells = CellSigns.meanings(signs);
        int lead = Text.count(cells, "o") - Text.count(cells, "x");
        return lead == 0 ? ifLevel : lead > 0;
    }

    static String upsideDown(String cells) {
        StringBuilder rows = new StringBuilder();
        for (int end = cells.length(); end > 0; end -= CellSigns.WIDTH) {
            rows.append(cells.substring(Math.max(0, end - CellSigns.WIDTH), end));
        }
        return rows.toString();
    }

    /** Takes discs off the top, each side's in turn, until the board is empty; then lists them in playing order. */
    private boolean arriveAt(long occupied) {
        if (occupied == 0) {
            return true;
        }
        if (!deadEnds.add(occupied)) {
            return false;
        }
        long lastToMove = Long.bitCount(occupied) % 2 == 1 ? red : ~red;
        for (Cell top : Cell.in(occupied & ~(occupied >>> Bits.UP) & lastToMove)) {
            long before = occupied ^ top.bit();
            if (!Bits.hasFour(before & red) && !Bits.hasFour(before & ~red) && arriveAt(before)) {
                moves.append(top.column().number());
                return true;
            }
        }
        return false;
    }

    private static long cells(String cells, char meaning) {
        long found = 0;
        for (Cell cell : Cell.ALL) {
            int index =
                    (Cell.ROWS - cell.row()) * CellSigns.WIDTH + cell.column().index();
            found |= cells.charAt(index) == meaning ? cell.bit() : 0;
        }
        return found;
    }
}
