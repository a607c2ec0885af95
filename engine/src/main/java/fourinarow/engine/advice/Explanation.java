package fourinarow.engine.advice;

import fourinarow.engine.rules.Move;
import java.util.List;
import java.util.Optional;

/**
 * What was right or wrong with a move.
 *
 * @param better after a mistake or a blunder, every move that keeps the result; after an inexact move, one best
 *     move; after a best move, none. Where exact results are out of reach, the moves that avoid the error
 * @param reason empty if there is no small proof
 * @param kind empty if the move is no error
 * @param hardToFind whether it carries out a win that most other moves would have thrown away
 */
public record Explanation(List<Move> better, Optional<Reason> reason, Optional<ErrorKind> kind, boolean hardToFind) {
    public Explanation {
        better = List.copyOf(better);
    }
}
