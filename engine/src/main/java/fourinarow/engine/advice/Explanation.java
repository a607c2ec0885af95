package fourinarow.engine.advice;

import fourinarow.engine.game.Column;
import java.util.List;
import java.util.Optional;

/**
 * What was right or wrong with a move.
 *
 * @param better after a mistake or a blunder, every column that keeps the result; after an inexact move, one best
 *     column; after a best move, none
 * @param reason empty if there is no small proof
 * @param kind empty if the move is no error
 * @param hardToFind whether it carries out a win that most other columns would have thrown away
 */
public record Explanation(List<Column> better, Optional<Reason> reason, Optional<ErrorKind> kind, boolean hardToFind) {
    public Explanation {
        better = List.copyOf(better);
    }
}
