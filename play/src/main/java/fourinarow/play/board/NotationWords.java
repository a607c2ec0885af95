package fourinarow.play.board;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Refusal;
import fourinarow.engine.rules.Rules;
import fourinarow.play.messages.Message;

/** What a player is told about a text that is not a game. The sentences quote that text: show them only as text. */
public final class NotationWords {
    private NotationWords() {}

    public static Message of(Refusal refusal) {
        int move = refusal.move();
        String culprit = refusal.culprit();
        return switch (refusal.cause()) {
            case TOO_LONG -> say("notation.too-long").with("kilobytes", Notation.MAX_LENGTH / 1024);
            case NO_GAME -> say("notation.no-game");
            case SEVERAL_GAMES -> say("notation.several-games");
            case TABLE_ROW -> say("notation.table-row");
            case NOT_A_COLUMN -> notAColumn(move, culprit);
            case ZERO_AND_SEVEN ->
                say("notation.zero-and-seven")
                        .with("move", move)
                        .with("digit", culprit)
                        .with("other", culprit.equals("0") ? 7 : 0);
            case COLUMN_FULL -> say("notation.column-full").with("move", move).with("column", culprit);
            case GAME_OVER -> say("notation.game-over").with("move", move);
            case WRONG_ROW -> say("notation.wrong-row").with("move", move).with("cell", culprit);
            case BOARD_SHAPE -> say("notation.board-shape");
            case FLOATING_DISC -> say("notation.floating-disc").with("cell", culprit);
            case DISC_COUNTS -> say("notation.disc-counts");
            case UNREACHABLE -> say("notation.unreachable");
            case SEVERAL_NUMBERS -> say("notation.several-numbers");
            case ROUNDED -> say("notation.rounded");
            case ODD_CELL -> say("notation.odd-cell").with("cell", culprit);
            case CELL_ORDER -> say("notation.cell-order");
            case BOARD_AMONG_TEXT -> say("notation.board-among-text");
        };
    }

    public static Message badLink(Refusal refusal) {
        return say("notation.bad-link").then(of(refusal));
    }

    /** For a link such as {@code ?game=8x7.4455} whose game cannot be read. */
    public static Message badGame(String text) {
        String name = text.substring(0, (text + ".").indexOf('.'));
        return say("notation.bad-link")
                .then(say("notation.other-game").with("named", Rules.parse(name).isPresent()));
    }

    /** A character that would be invisible, or that a terminal would obey, is given by its code. */
    private static Message notAColumn(int move, String character) {
        char c = character.charAt(0);
        if (c < ' ' || (c >= 0x7F && c <= 0xA0) || (c >= 0x2028 && c <= 0x206F)) {
            return say("notation.unprintable").with("move", move).with("code", Integer.toString(c));
        }
        return c == ' '
                ? say("notation.space").with("move", move)
                : say("notation.not-a-column").with("move", move).with("character", character);
    }
}
