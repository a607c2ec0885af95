package fourinarow.engine.advice;

import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import java.util.List;
import java.util.Optional;

/**
 * A whole strategy for the side that has just moved, which holds against every defence and takes no thought: make four
 * if you can; if the last disc took one of two twins, take the other; otherwise answer on top of it. Only the
 * classic game has plans.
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
 * @param claimed the free holes that the answers on top get, unless the game ends first
 * @param twins holes that can be played now and have no answer on top, two by two
 * @param line the first line that the claimed holes complete; empty if the plan only keeps the other side from winning
 */
public record Plan(List<Hole> claimed, List<Hole> twins, Optional<WinningLine> line) {
    public Plan {
        claimed = List.copyOf(claimed);
        twins = List.copyOf(twins);
    }

    /** The answer to the last disc of a game in which the plan has been followed. It needs no search. */
    public Move answer(Replay game) {
        List<Move> wins = Tactics.wins(game.board());
        if (!wins.isEmpty()) {
            return wins.get(0);
        }
        Hole latest = game.latest().orElseThrow();
        return Move.drop(twin(latest).orElse(latest).column());
    }

    public Optional<Hole> twin(Hole hole) {
        int index = twins.indexOf(hole);
        return index < 0 ? Optional.empty() : Optional.of(twins.get(index ^ 1));
    }
}
