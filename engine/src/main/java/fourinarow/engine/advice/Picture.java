package fourinarow.engine.advice;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;

/**
 * The line behind a fall in chances: the opponent's, which the played column let them build, or the mover's own, which
 * the better column builds. It is what usually happens, and proves nothing.
 *
 * @param line as many holes as make a line
 * @param afterPlayed the percent of the replays after the played column that the owner won along the line's row, column
 *     or diagonal. Fours that overlap there count together
 * @param afterBetter the same after the better column
 * @param shown the game after the played column if the line is the opponent's, and after the better one if not. It goes
 *     on as a typical replay does, if it must, until the line has at least two of the owner's discs and no other
 */
public record Picture(Side owner, WinningLine line, int afterPlayed, int afterBetter, Replay shown) {
    public boolean runsThrough(Hole hole) {
        return line.holes().contains(hole);
    }

    /** Whether a disc in this hole, which is no part of the line, makes a hole of the line playable. */
    public boolean restsOn(Hole hole) {
        return !runsThrough(hole)
                && hole.row() + 1 < shown.rules().height()
                && runsThrough(new Hole(hole.column(), hole.row() + 1));
    }
}
