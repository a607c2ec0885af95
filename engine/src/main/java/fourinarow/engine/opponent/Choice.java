package fourinarow.engine.opponent;

import fourinarow.engine.rules.Move;

/**
 * The computer's move.
 *
 * @param guessed whether it was meant to be perfect, but the exact result was out of reach and it only looked ahead
 */
public record Choice(Move move, boolean guessed) {
    Choice(Move move) {
        this(move, false);
    }
}
