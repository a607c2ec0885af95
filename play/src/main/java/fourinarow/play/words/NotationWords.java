package fourinarow.play.words;

import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Refusal;

/** What a player is told about a text that is not a game. The sentences quote that text: show them only as text. */
public final class NotationWords {
    private NotationWords() {}

    public static String of(Refusal refusal) {
        String move = "Move " + refusal.move();
        String culprit = refusal.culprit();
        return switch (refusal.cause()) {
            case TOO_LONG -> "That is too long for one game: the limit is " + Notation.MAX_LENGTH / 1024 + " kB.";
            case NO_GAME -> "There is no game or board in that. Moves look like 4453.";
            case SEVERAL_GAMES -> "That is more than one game. Give one at a time, with its moves on one line.";
            case TABLE_ROW ->
                "The row has no moves under their heading, or too many cells. Moves with commas need quotes.";
            case NOT_A_COLUMN -> move + " is " + quoted(culprit) + ", which is not a column.";
            case ZERO_AND_SEVEN ->
                move + " is " + culprit + ", but there is also a " + (culprit.equals("0") ? 7 : 0)
                        + ". Number the columns 1 to 7, or 0 to 6.";
            case COLUMN_FULL -> move + " goes into column " + culprit + ", which is full.";
            case GAME_OVER -> move + " comes after the end of the game.";
            case WRONG_ROW -> move + " is " + culprit + ", but a disc in that column would land on another row.";
            case BOARD_SHAPE -> "A board needs six rows of seven cells, with two kinds of disc.";
            case FLOATING_DISC -> "The disc at " + culprit + " has nothing under it.";
            case DISC_COUNTS -> "One side has too many discs: the two take turns.";
            case UNREACHABLE -> "No game leads to that board.";
        };
    }

    /** A character that would be invisible, or that a terminal would obey, is given by its code. */
    private static String quoted(String character) {
        char c = character.charAt(0);
        boolean unprintable = c < ' ' || (c >= 0x7F && c <= 0xA0) || (c >= 0x2028 && c <= 0x206F);
        return unprintable ? "the character with code " + (int) c : c == ' ' ? "a space" : "\"" + character + "\"";
    }
}
