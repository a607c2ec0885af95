package fourinarow.play.board;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a board draws: the discs, signs on cells, and lines through them.
 *
 * @param dims whether the discs that no sign, line or band points at fade, unless they have just fallen
 * @param falling how many of the latest discs fall in turn when the scene is shown
 */
public record Scene(
        Replay game, List<Mark> marks, List<WinningLine> lines, List<Band> bands, boolean dims, int falling) {
    /** Shades cells that a side has, wants or gets. */
    public record Band(Side side, WinningLine line) {}

    public Scene(Replay game, List<Mark> marks, List<WinningLine> lines) {
        this(game, marks, lines, List.of(), false, 0);
    }

    /** A game, with its winning lines if it has any. A pop leaves no disc to show that it was made, so it gets a mark. */
    public static Scene of(Replay game) {
        List<WinningLine> lines = game.board().winningLines();
        List<Mark> rings = new ArrayList<>();
        if (game.lastMove().filter(Move::isPop).isPresent()) {
            rings.addAll(Mark.onLastMove(game, Mark.Kind.LOOK));
        }
        for (WinningLine line : lines) {
            for (Hole cell : line.holes()) {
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
    public Scene remainingAt(Replay later) {
        if (later.board().isOver()) {
            return of(later);
        }
        List<Mark> ahead = new ArrayList<>(marks);
        ahead.removeIf(mark -> later.board().at(mark.hole()).isPresent());
        return new Scene(later, ahead, lines, bands, dims, 0);
    }

    /** The cells of a won game's lines. */
    public List<Hole> winners() {
        List<Hole> winners = new ArrayList<>();
        if (game.board().isOver()) {
            lines.forEach(line -> winners.addAll(line.holes()));
        }
        return winners;
    }

    /** The cells whose discs keep their colour. */
    public List<Hole> lit() {
        if (!dims) {
            return game.rules().holes();
        }
        List<Hole> lit = new ArrayList<>();
        marks.forEach(mark -> lit.add(mark.hole()));
        lines.forEach(line -> lit.addAll(line.holes()));
        bands.forEach(band -> lit.addAll(band.line.holes()));
        for (int back = 0; back < falling; back++) {
            lit.add(game.first(game.length() - back).latest().orElseThrow());
        }
        return lit;
    }
}
