package fourinarow.engine.advice;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import java.util.List;
import java.util.Optional;

/**
 * A whole strategy for the side that has just moved, which holds against every defence and takes no thought: make four
 * if you can; if the last disc took one of two twins, take the other; otherwise answer on top of it.
 *
 * <pre>
 * y y y y y y y
 * . . . . . . .      after 544434
 * y y y Y y y y      y  claimed by Yellow, who so gets row 4
 * . . . Y . . .      A  twins
 * y y A R A y y
 * . . R Y R . .
 * </pre>
 *
 * @param claimed the free cells that the answers on top get, unless the game ends first
 * @param twins cells that can be played now and have no answer on top, two by two
 * @param line the first line that the claimed cells complete; empty if the plan only keeps the other side from winning
 */
public record Plan(List<Cell> claimed, List<Cell> twins, Optional<Line> line) {
    public Plan {
        claimed = List.copyOf(claimed);
        twins = List.copyOf(twins);
    }

    /** The answer to the last disc of a game in which the plan has been followed. It needs no search. */
    public Column answer(Game game) {
        Position position = game.position();
        long wins = Bits.playable(position.occupied())
                & Bits.threats(position.discs(position.toMove()), position.occupied());
        if (wins != 0) {
            return Cell.in(wins).get(0).column();
        }
        Cell latest = game.latest().orElseThrow();
        return twin(latest).orElse(latest).column();
    }

    public Optional<Cell> twin(Cell cell) {
        int index = twins.indexOf(cell);
        return index < 0 ? Optional.empty() : Optional.of(twins.get(index ^ 1));
    }
}
