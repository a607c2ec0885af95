package fourinarow.engine.notation;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.notation.Refusal.Cause;
import java.util.HashSet;
import java.util.Set;

/**
 * One way to take a board, and what it then is. Finding one legal order for its discs also proves that it can arise.
 *
 * @param signs 42 {@link CellSigns}, row by row from the top
 * @param secondBegins who began, unless one side has more discs
 */
record Grid(String signs, boolean secondBegins, Reading reading) {
    Grid(String signs, boolean secondBegins) {
        this(signs, secondBegins, read(signs, secondBegins));
    }

    boolean isLegal() {
        return reading instanceof Reading.Board;
    }

    /** Whether both are legal, and not the same position. */
    boolean differsFrom(Grid other) {
        return reading instanceof Reading.Board one
                && other.reading instanceof Reading.Board another
                && !one.game().position().equals(another.game().position());
    }

    private static Reading read(String signs, boolean secondBegins) {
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
        StringBuilder moves = new StringBuilder();
        return arriveAt(occupied, secondBegan(signs, secondBegins) ? second : first, new HashSet<>(), moves)
                ? new Reading.Board(Game.of(moves.toString()))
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
    private static boolean arriveAt(long occupied, long red, Set<Long> deadEnds, StringBuilder moves) {
        if (occupied == 0) {
            return true;
        }
        if (!deadEnds.add(occupied)) {
            return false;
        }
        long lastToMove = Long.bitCount(occupied) % 2 == 1 ? red : ~red;
        for (Cell top : Cell.in(occupied & ~(occupied >>> Bits.UP) & lastToMove)) {
            long before = occupied ^ top.bit();
            if (!Bits.hasFour(before & red) && !Bits.hasFour(before & ~red) && arriveAt(before, red, deadEnds, moves)) {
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
