package fourinarow.play.board;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Side;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a board draws: the discs, signs on cells, and lines through them.
 *
 * @param dims whether the discs that no sign, line or band points at fade, unless they have just fallen
 * @param falling how many of the latest discs fall in turn when the scene is shown
 */
public record Scene(Game game, List<Mark> marks, List<Line> lines, List<Band> bands, boolean dims, int falling) {
    /** Shades cells that a side has, wants or gets. */
    public record Band(Side side, Line line) {}

    public Scene(Game game, List<Mark> marks, List<Line> lines) {
        this(game, marks, lines, List.of(), false, 0);
    }

    /** A game, with its winning lines if it has any. */
    public static Scene of(Game game) {
        List<Line> lines = game.position().winningLines();
        List<Mark> rings = new ArrayList<>();
        for (Line line : lines) {
            for (Cell cell : line.cells()) {
                Mark ring = new Mark(cell, Mark.Kind.WINNER);
                if (!rings.contains(ring)) {
                    rings.add(ring);
                }
            }
        }
        return new Scene(game, rings, lines);
    }

    public Scene with(List<Mark> more) {
        List<Mark> all = new ArrayList<>(marks);
        all.addAll(more);
        return new Scene(game, all, lines, bands, dims, falling);
    }

    /** A later board, with the marks whose cells are still free. */
    public Scene remainingAt(Game later) {
        if (later.position().isOver()) {
            return of(later);
        }
        List<Mark> ahead = new ArrayList<>(marks);
        ahead.removeIf(mark -> later.position().at(mark.cell()).isPresent());
        return new Scene(later, ahead, lines, bands, dims, 0);
    }

    /** The cells of a won game's lines. */
    public List<Cell> winners() {
        List<Cell> winners = new ArrayList<>();
        if (game.position().isOver()) {
            lines.forEach(line -> winners.addAll(line.cells()));
        }
        return winners;
    }

    /** The cells whose discs keep their colour. */
    public List<Cell> lit() {
        if (!dims) {
            return Cell.ALL;
        }
        List<Cell> lit = new ArrayList<>();
        marks.forEach(mark -> lit.add(mark.cell()));
        lines.forEach(line -> lit.addAll(line.cells()));
        bands.forEach(band -> lit.addAll(band.line.cells()));
        for (int back = 0; back < falling; back++) {
            lit.add(game.first(game.length() - back).latest().orElseThrow());
        }
        return lit;
    }
}
