package fourinarow.engine.notation;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.notation.Refusal.Cause;
import java.util.ArrayList;
import java.util.List;

/** Moves as they were written, before it is known whether digits count from 0. */
final class MoveList {
    static final String DIGITS = "0123456789";
    static final String LETTERS = "abcdefg";

    private static final String SEPARATORS = " ,;-[](){}";
    private static final String ANNOTATIONS = "?!+#*";

    /** So many moves with nothing between them are a game, and not one turn of it. */
    private static final int LONG_RUN = 3;

    /** One for each move: a digit, a letter, a cell, or a character that is none of these. */
    private final List<String> moves = new ArrayList<>();

    private final boolean lettered;

    MoveList(String written) {
        // A spreadsheet's export of a number.
        boolean decimal = written.endsWith(".0") && Text.isMadeOf(written.substring(0, written.length() - 2), DIGITS);
        String text = decimal ? written.substring(0, written.length() - 2) : written;
        String marks = Text.without(text, SEPARATORS);
        lettered = (!marks.isEmpty() && Text.isIn(marks.charAt(0), LETTERS))
                || (numberEnd(text, 0, true) > 0 && Text.count(text, LETTERS) > 0);
        int at = 0;
        int lastNumber = 0;
        boolean inParentheses = false;
        while (at < text.length()) {
            char c = text.charAt(at);
            int numberEnd = inParentheses ? at : numberEnd(text, at, lettered);
            inParentheses = c == '(' || (inParentheses && c != ')');
            if (numberEnd > at && number(text, at) > lastNumber) {
                lastNumber = number(text, at);
                at = numberEnd;
            } else if (Text.isIn(c, SEPARATORS) || (!moves.isEmpty() && lettered && Text.isIn(c, ANNOTATIONS))) {
                at++;
            } else {
                boolean cell = lettered && Text.isIn(c, LETTERS) && isDigit(text, at + 1);
                String move = cell ? text.substring(at, at + 2) : Text.characterAt(text, at);
                moves.add(move);
                at += move.length();
            }
        }
    }

    /** Takes no separators, letters or zeros, since the programs that speak the protocol take none. */
    static Reading ofProtocol(String line) {
        String digits = Scores.follow(line, true) ? Scores.drop(line) : line;
        List<String> moves = new ArrayList<>();
        for (int at = 0; at < digits.length(); at++) {
            moves.add(Text.characterAt(digits, at));
        }
        return play(moves, '1', false);
    }

    /** Whether the line carries on a numbered list of cells or letters, as {@code 2. e1 c1} does. */
    static boolean continues(String line) {
        return numberEnd(line, 0, true) > 0
                && number(line, 0) > 1
                && Text.count(line, LETTERS) > 0
                && Text.words(line, SEPARATORS + DIGITS + ".").stream()
                        .allMatch(word -> Text.count(word, LETTERS) < LONG_RUN);
    }

    /** Whether commas or semicolons part runs of digits, as in a row of a table or a list of games, and not moves or pairs. */
    static boolean isSeveral(String line) {
        List<String> runs = Text.words(Text.without(line, "[]"), ",;");
        runs.replaceAll(String::trim);
        return runs.size() > 1
                && runs.stream().allMatch(run -> Text.isMadeOf(run, DIGITS) || Text.isMadeOf(run, LETTERS))
                && runs.stream().anyMatch(run -> run.length() >= LONG_RUN);
    }

    /** 0 or 1 if these are digits that can only count from there; otherwise -1. */
    int base() {
        boolean digits = Text.isMadeOf(String.join("", moves), "01234567");
        return !digits || moves.contains("0") == moves.contains("7") ? -1 : moves.contains("0") ? 0 : 1;
    }

    /** The game, with digits counted from 0 or from 1; {@code mixed} says that the file has both kinds. */
    Reading read(boolean fromZero, boolean mixed) {
        if (lettered) {
            return play(moves, 'a', false);
        }
        Reading reading = play(moves, fromZero ? '0' : '1', !fromZero && !moves.isEmpty() && !moves.contains("7"));
        if (reading instanceof Refusal refusal && refusal.cause() == Cause.NOT_A_COLUMN) {
            boolean zero = refusal.culprit().equals("0") && (mixed || moves.contains("7"));
            if (zero || refusal.culprit().equals("7")) {
                return new Refusal(Cause.ZERO_AND_SEVEN, refusal.move(), refusal.culprit());
            }
        }
        return reading;
    }

    boolean hasZeroButNoSeven() {
        return moves.contains("0") && !moves.contains("7");
    }

    private static Reading play(List<String> moves, char firstColumn, boolean mayCountFromZero) {
        Game game = Game.NEW;
        for (String move : moves) {
            int number = game.length() + 1;
            int index = move.charAt(0) - firstColumn;
            if (index < 0 || index >= Column.ALL.size()) {
                return new Refusal(Cause.NOT_A_COLUMN, number, move);
            }
            Column column = Column.ALL.get(index);
            if (game.position().isOver()) {
                return new Refusal(Cause.GAME_OVER, number, "");
            }
            if (!game.position().canPlay(column)) {
                return new Refusal(Cause.COLUMN_FULL, number, Integer.toString(column.number()));
            }
            game = game.play(column);
            if (move.length() == 2 && move.charAt(1) - '0' != game.position().height(column)) {
                return new Refusal(Cause.WRONG_ROW, number, move);
            }
        }
        return new Reading.Moves(game, mayCountFromZero);
    }

    /** The end of a move number such as {@code 12.} or {@code 2)} that starts at {@code at}; else {@code at}. */
    private static int numberEnd(String text, int at, boolean lettered) {
        if (!isDigit(text, at) || (!lettered && at > 0 && text.charAt(at - 1) != ' ')) {
            return at;
        }
        int mark = at + (isDigit(text, at + 1) ? 2 : 1);
        if (mark + 1 >= text.length() || !Text.isIn(text.charAt(mark), ".)")) {
            return at;
        }
        // Among digits, only the space tells "1. 4" from a decimal.
        char next = text.charAt(mark + 1);
        return next == ' ' || (lettered && Text.isIn(next, LETTERS)) ? mark + 1 : at;
    }

    private static int number(String text, int at) {
        return Integer.parseInt(text.substring(at, at + (isDigit(text, at + 1) ? 2 : 1)));
    }

    private static boolean isDigit(String text, int at) {
        return at < text.length() && Text.isIn(text.charAt(at), DIGITS);
    }
}
