package fourinarow.engine.advice;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Side;

/**
 * The line behind a fall in chances: the opponent's, which the played column let them build, or the mover's own, which
 * the better column builds. It is what usually happens, and proves nothing.
 *
 * @param line four cells
 * @param afterPlayed the percent of the replays after the played column that the owner won along the line's row, column
 *     or diagonal. Fours that overlap there count together
 * @param afterBetter the same after the better column
 * @param shown the game after the played column if the line is the opponent's, and after the better one if not. It goes
 *     on as a typical replay does, if it must, until the line has two or three of the owner's discs and no other
 */
public record Picture(Side owner, Line line, int afterPlayed, int afterBetter, Game shown) {
    public boolean runsThrough(Cell cell) {
        return line.cells().contains(cell);
    }

    /** Whether a disc in this cell, which is no part of the line, makes a cell of the line playable. */
    public boolean restsOn(Cell cell) {
        return !runsThrough(cell) && cell.row() < Cell.ROWS && runsThrough(new Cell(cell.column(), cell.row() + 1));
    }
}
