package fourinarow.engine.notation;

import fourinarow.engine.game.Game;

/** What a text turned out to be: a game, a board, or a {@link Refusal}. */
public sealed interface Reading permits Reading.Found, Refusal {
    /** A text that was understood. */
    sealed interface Found extends Reading {
        /** The moves that lead to the position. */
        Game game();
    }

    /**
     * A game, move by move.
     *
     * @param game the moves
     * @param mayCountFromZero whether it was digits with neither a 0 nor a 7, which were taken to count from 1
     */
    record Moves(Game game, boolean mayCountFromZero) implements Found {}

    /**
     * A board. It can be analysed, but has no history to review.
     *
     * @param game one legal way to arrive at it
     */
    record Board(Game game) implements Found {}
}
