package fourinarow.engine.opponent;

import fourinarow.engine.game.Column;

/**
 * The computer's move.
 *
 * @param guessed whether it was meant to be perfect, but the solver ran out of nodes and it only looked ahead
 */
public record Choice(Column column, boolean guessed) {
    Choice(Column column) {
        this(column, false);
    }
}
