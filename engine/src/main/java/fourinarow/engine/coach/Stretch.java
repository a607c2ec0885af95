package fourinarow.engine.coach;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.WinningLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Just enough holes in a row for one side to make a line in. */
record Stretch(Side owner, WinningLine line) {
    /** One step to the right and up: level, rising, falling, upright. */
    private static final int[][] STEPS = {{1, 0}, {1, 1}, {1, -1}, {0, 1}};

    static List<Stretch> all(Rules rules, Side owner) {
        List<Stretch> all = new ArrayList<>();
        for (int[] step : STEPS) {
            for (Hole first : rules.holes()) {
                List<Hole> holes = new ArrayList<>();
                int row = first.row();
                for (int column = first.column();
                        holes.size() < rules.line() && column < rules.width() && row >= 0 && row < rules.height();
                        column += step[0], row += step[1]) {
                    holes.add(new Hole(column, row));
                }
                if (holes.size() == rules.line()) {
                    all.add(new Stretch(owner, new WinningLine(holes)));
                }
            }
        }
        return all;
    }

    /** Whether the owner has at least two of its holes, and lacks at most two. */
    boolean showsIn(Board board) {
        int discs = 0;
        for (Hole hole : line.holes()) {
            discs += board.at(hole).equals(Optional.of(owner)) ? 1 : 0;
        }
        return discs >= Math.max(2, line.holes().size() - 2);
    }

    /** Whether another line lies in the same row, column or diagonal. */
    boolean sharesTrack(WinningLine other) {
        return isOnTrack(other.first()) && isOnTrack(other.last());
    }

    boolean isPartOf(WinningLine other) {
        return other.holes().containsAll(line.holes());
    }

    private boolean isOnTrack(Hole hole) {
        Hole first = line.first();
        Hole last = line.last();
        return (hole.row() - first.row()) * (last.column() - first.column())
                == (last.row() - first.row()) * (hole.column() - first.column());
    }
}
