package fourinarow.play.board;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.WinningLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lines that are not on the board yet. */
public final class Completions {
    /** One step along each kind, to the right and up: upright, falling, level, rising. */
    private static final int[][] STEPS = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};

    private Completions() {}

    /** Those that one more disc would complete, in a cell that need not be playable. */
    public static List<WinningLine> completedBy(Board position, Side side, Hole cell) {
        List<WinningLine> lines = new ArrayList<>();
        for (int[] step : STEPS) {
            List<Hole> run = beyond(position, side, cell, -step[0], -step[1]);
            Collections.reverse(run);
            run.add(cell);
            run.addAll(beyond(position, side, cell, step[0], step[1]));
            if (run.size() >= position.rules().line()) {
                lines.add(new WinningLine(run));
            }
        }
        return lines;
    }

    /** Those that a side would have after a drop or a pop, if it were its turn. */
    public static List<WinningLine> madeBy(Board position, Side side, Move move) {
        return (position.toMove() == side ? position : position.passed())
                .play(move)
                .lines(side);
    }

    private static List<Hole> beyond(Board position, Side side, Hole from, int right, int up) {
        List<Hole> run = new ArrayList<>();
        int column = from.column() + right;
        int row = from.row() + up;
        while (column >= 0
                && column < position.rules().width()
                && row >= 0
                && (position.discs(side, column) >> row & 1) != 0) {
            run.add(new Hole(column, row));
            column += right;
            row += up;
        }
        return run;
    }
}
