package fourinarow.engine.notation;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;

/** What a text turned out to be, under the rules of a {@link ReplayReader}. */
public sealed interface ReplayReading {
    /**
     * A text that was understood.
     *
     * @param game the moves that lead to the position
     * @param fromBoard whether it was a board, so that these moves are only one way to arrive at it
     */
    record Understood(Replay game, boolean fromBoard) implements ReplayReading {}

    /**
     * A fault that a text of any game can have.
     *
     * @param refusal its cause, which is about the reader's board where it speaks of a size
     */
    record Faulty(Refusal refusal) implements ReplayReading {}

    /**
     * A pop or a draw that the rules or the board do not allow.
     *
     * @param number from 1
     * @param move the pop or the draw
     */
    record Forbidden(int number, Move move) implements ReplayReading {}

    /**
     * A text that says it is of another game.
     *
     * @param name of its rules; it may have a {@link Rules#flaw(String)}
     */
    record OtherGame(String name) implements ReplayReading {}
}
