package fourinarow.engine.rules;

import fourinarow.engine.game.Line;
import java.util.ArrayList;
import java.util.List;

/**
 * Enough discs in a row to win, at their full length.
 *
 * @param holes from left to right, or upwards
 */
public record WinningLine(List<Hole> holes) {
    /** Keeps its own copy of the holes. */
    public WinningLine {
        holes = List.copyOf(holes);
    }

    /** The same line as one of the classic board. */
    public static WinningLine of(Line line) {
        List<Hole> holes = new ArrayList<>();
        line.cells().forEach(cell -> holes.add(Hole.of(cell)));
        return new WinningLine(holes);
    }

    /** The left or lower end. */
    public Hole first() {
        return holes.get(0);
    }

    /** The right or upper end. */
    public Hole last() {
        return holes.get(holes.size() - 1);
    }

    /** Whether it slopes, either way. */
    public boolean isDiagonal() {
        return first().row() != last().row() && first().column() != last().column();
    }
}
