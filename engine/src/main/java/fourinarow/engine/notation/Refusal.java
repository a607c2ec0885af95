package fourinarow.engine.notation;

/**
 * Why a text is not a game or a board.
 *
 * @param cause what is wrong
 * @param move the move at fault, from 1; 0 if no one move is
 * @param culprit the character, column or cell at fault, if any; it comes from the user, so show it only as text
 */
public record Refusal(Cause cause, int move, String culprit) implements Reading {
    /** What can be wrong. Later releases may add to the end. */
    public enum Cause {
        /** Longer than {@link Notation#MAX_LENGTH}. */
        TOO_LONG,
        /** Neither moves nor a board, such as a link without a position. */
        NO_GAME,
        /** More than one game, where one was wanted. */
        SEVERAL_GAMES,
        /** A row of a table has no game in its column, or more cells than the heading. */
        TABLE_ROW,
        /** The culprit names no column. */
        NOT_A_COLUMN,
        /** Columns are counted both from 0 and from 1; the culprit is the 0 or the 7. */
        ZERO_AND_SEVEN,
        /** A seventh disc in the culprit column, 1 to 7. */
        COLUMN_FULL,
        /** A move after the end of the game. */
        GAME_OVER,
        /** The disc would not land in the culprit cell. */
        WRONG_ROW,
        /** A board that is not six rows of seven cells. */
        BOARD_SHAPE,
        /** There is no disc under the one in the culprit cell. */
        FLOATING_DISC,
        /** One side has two or more discs more than the other. */
        DISC_COUNTS,
        /** No order of moves leads to the board. */
        UNREACHABLE,
        /** Numbers that are not one move each, as in a row of a table or a date. */
        SEVERAL_NUMBERS,
        /** A long number whose last digits a spreadsheet has dropped. */
        ROUNDED,
        /** The culprit cell of a board is neither empty nor one of two kinds of disc. */
        ODD_CELL,
        /** A board's cells on one line make one position by rows, and another by columns. */
        CELL_ORDER,
        /** A board with other text, where one game or board was wanted. */
        BOARD_AMONG_TEXT
    }

    static Refusal of(Cause cause) {
        return new Refusal(cause, 0, "");
    }
}
