package fourinarow.engine.advice;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import java.util.List;
import java.util.Optional;

/** An error that the rules alone show, whoever is winning in theory. */
public enum Oversight {
    /** By a drop or by a pop. */
    MISSED_WIN,
    /** The other side threatened to win, by a drop or by a pop, and still can in the same way. */
    MISSED_BLOCK,
    /** A disc directly under a threat of the other side. */
    UNDER_THREAT,
    /** A pop that completes a line of the other side, or lets that side win with its next move. */
    CARELESS_POP;

    /** What the last move of a game overlooked. Where every move loses at once, there is nothing to overlook. */
    public static Optional<Oversight> of(Replay game) {
        Board before = game.first(game.length() - 1).board();
        Move move = game.lastMove().orElseThrow();
        List<Move> wins = Tactics.wins(before);
        if (!wins.isEmpty()) {
            return wins.contains(move) ? Optional.empty() : Optional.of(MISSED_WIN);
        }
        if (Tactics.isSafe(before, move) || Tactics.safeMoves(before).isEmpty()) {
            return Optional.empty();
        }
        List<Move> unmet = Tactics.dangers(before);
        unmet.retainAll(Tactics.wins(game.board()));
        return Optional.of(!unmet.isEmpty() ? MISSED_BLOCK : move.isPop() ? CARELESS_POP : UNDER_THREAT);
    }
}
