package fourinarow.play.words;

import static fourinarow.play.words.BoardWords.side;

import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Idea;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import java.util.ArrayList;
import java.util.List;

/** A reason, as the end of a sentence about a move: "Column 4 …" or "It …". */
final class ReasonWords {
    private ReasonWords() {}

    static String predicate(Reason reason) {
        String owner = side(reason.side());
        String other = side(reason.side().other());
        return switch (reason.effect()) {
            case MAKES -> achievement(reason, other);
            case STOPS ->
                reason.idea() == Idea.FOUR
                        ? "blocks " + owner + "’s four in a row"
                        : "stops " + owner + "’s plan to " + plan(reason, other);
            case MISSES -> "misses the chance to " + plan(reason, other);
            case ALLOWS -> "lets " + owner + " " + plan(reason, other);
            case PLAYS_UNDER -> "lands right under " + owner + "’s threat, so " + owner + " makes four on top of it";
            case GIVES_UP -> "gives up " + owner + "’s own threat just above it, which " + other + " can now block";
        };
    }

    private static String achievement(Reason reason, String other) {
        return switch (reason.idea()) {
            case FOUR -> "makes four in a row";
            case DOUBLE_THREAT -> "makes two threats at once, and " + other + " can block only one";
            case STACKED_THREATS -> "wins with " + stack(reason);
            case FORCING_SEQUENCE -> "starts a chain of threats, and " + other + " cannot block the last";
            case TRAP -> "sets a trap: whatever " + other + " replies, threats follow that cannot all be blocked";
            case WAITING_THREAT, ROW_PARITY -> "wins the end game " + waiting(reason, other);
        };
    }

    private static String plan(Reason reason, String other) {
        return switch (reason.idea()) {
            case FOUR -> "make four in column " + numbers(columns(reason), " or ");
            case DOUBLE_THREAT -> "play " + start(reason) + " and make two threats at once";
            case STACKED_THREATS -> "win with " + stack(reason);
            case FORCING_SEQUENCE -> "win with a chain of threats, starting in " + start(reason);
            case TRAP -> "set a trap in " + start(reason) + " that wins whatever " + other + " replies";
            case WAITING_THREAT, ROW_PARITY -> "win the end game " + waiting(reason, other);
        };
    }

    private static String stack(Reason reason) {
        return "two threats stacked in column " + columns(reason).get(0).number()
                + ", where blocking the lower one opens the upper";
    }

    private static String waiting(Reason reason, String other) {
        Cell threat = reason.threats().get(0);
        String parity = BoardWords.parity(threat);
        String place = "column " + threat.column().number() + ", row " + threat.row();
        return (reason.idea() == Idea.ROW_PARITY
                        ? "with a threat on an " + parity + " row, such as " + place
                        : "with the waiting threat in " + place + " (" + parity + ")")
                + ": with best play, " + other + " runs out of safe moves and must play under it";
    }

    private static String start(Reason reason) {
        return "column " + reason.moves().get(0).column().number();
    }

    private static List<Column> columns(Reason reason) {
        List<Column> columns = new ArrayList<>();
        reason.threats().forEach(cell -> columns.add(cell.column()));
        return columns;
    }

    /** "2, 3 or 6". */
    static String numbers(List<Column> columns, String beforeLast) {
        StringBuilder list = new StringBuilder();
        for (int i = 0; i < columns.size(); i++) {
            list.append(i == 0 ? "" : i < columns.size() - 1 ? ", " : beforeLast)
                    .append(columns.get(i).number());
        }
        return list.toString();
    }
}
