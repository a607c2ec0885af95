package fourinarow.engine.notation;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.notation.Refusal.Cause;
import java.util.ArrayList;
import java.util.List;

/** Moves as they were written, before it is known whether digits count from 0. */
final class MoveList {
    private static final String ENCLOSING = "[](){}\"";
    private static final String SEPARATORS = " \t,;-" + ENCLOSING;
    private static final String ANNOTATIONS = "?!+#*";
    /** A spreadsheet keeps so many digits of a number. */
    private static final int PRECISION = 15;

    private final String text;
    private final boolean lettered;
    /** One for each move: a digit, a letter, a cell, or a character that is none of these. */
    private final List<String> moves = new ArrayList<>();
    /** What stands before each move, with a point for a move number. */
    private final List<String> gaps = new ArrayList<>();

    MoveList(String written) {
        text = written.endsWith(".") ? written : Text.whole(written);
        String marks = Text.without(text, SEPARATORS);
        lettered = (!marks.isEmpty() && Text.isIn(marks.charAt(0), Text.LETTERS))
                || (numberEnd(text, 0, true) > 0 && Text.count(text, Text.LETTERS) > 0);
        int at = 0;
        int lastNumber = 0;
        boolean inParentheses = false;
        StringBuilder gap = new StringBuilder();
        while (at < text.length()) {
            char c = text.charAt(at);
            int numberEnd = inParentheses ? at : numberEnd(text, at, lettered);
            inParentheses = c == '(' || (inParentheses && c != ')');
            if (numberEnd > at && number(text, at) > lastNumber) {
                lastNumber = number(text, at);
                gap.append('.');
                at = numberEnd;
            } else if (Text.isIn(c, SEPARATORS) || (!moves.isEmpty() && lettered && Text.isIn(c, ANNOTATIONS))) {
                gap.append(Text.isIn(c, SEPARATORS) ? String.valueOf(c) : "");
                at++;
            } else {
                boolean cell = lettered && Text.isIn(c, Text.LETTERS) && isDigit(text, at + 1);
                String move = cell ? text.substring(at, at + 2) : Text.characterAt(text, at);
                moves.add(move);
                gaps.add(gap.toString());
                gap.setLength(0);
                at += move.length();
            }
        }
    }

    /** Takes no separators, letters or zeros, since the programs that speak the protocol take none. */
    static Reading ofProtocol(String line) {
        String digits = Scores.movesBefore(line, true).orElse(line);
        List<String> moves = new ArrayList<>();
        for (int at = 0; at < digits.length(); at++) {
            moves.add(Text.characterAt(digits, at));
        }
        return play(moves, '1', false);
    }

    /** Whether both lines are numbered turns of one game, as {@code 1. d1 d2} and {@code 2. e1 c1} are. */
    static boolean continues(String above, String line) {
        return numberEnd(line, 0, true) > 0
                && number(line, 0) > 1
                && new MoveList(above).isInTurns()
                && new MoveList(line).isInTurns();
    }

    /** The game, with digits counted from 0 or from 1; {@code mixed} says that the file has both kinds. */
    Reading read(boolean fromZero, boolean mixed) {
        if (isSeveral() || isDateOrTime()) {
            return Refusal.of(Cause.SEVERAL_NUMBERS);
        } else if (Prose.isWords(text)
                || (!moves.isEmpty() && !lettered && !Text.isNumber(moves.get(0)))
                || (text.startsWith("-") && Scores.isScore(text))) {
            return Refusal.of(Cause.NO_GAME);
        } else if (lettered) {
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

    /** 0 or 1 if this is a game in digits that can only count from there; otherwise -1. */
    int base() {
        boolean zero = moves.contains("0");
        return zero == moves.contains("7") || read(zero, false) instanceof Refusal ? -1 : zero ? 0 : 1;
    }

    boolean hasZeroButNoSeven() {
        return moves.contains("0") && !moves.contains("7");
    }

    /** Whether a spreadsheet may have made this of a longer number, with zeros for its last digits or an exponent. */
    boolean looksRounded() {
        boolean zeros =
                text.length() > PRECISION && Text.isNumber(text) && Text.isMadeOf(text.substring(PRECISION), "0");
        return (zeros && (text.length() > PRECISION + 1 || text.indexOf('0') == PRECISION))
                || (text.contains("e+") && Text.isMadeOf(text, Text.DIGITS + ".,e+"));
    }

    /** Whether it shows that no spreadsheet has rounded its file. */
    boolean isLongAndWhole() {
        return text.length() > PRECISION && Text.isNumber(text) && !text.endsWith("0");
    }

    /** Moves are one run, or all stand apart. Anything else is as likely a row of a table, or a date. */
    private boolean isSeveral() {
        List<String> between = gaps.isEmpty() ? gaps : gaps.subList(1, gaps.size());
        if (between.stream().allMatch(String::isEmpty) || moves.get(0).length() == 2) {
            return false;
        } else if (!between.contains("")) {
            return !gaps.get(0).contains(".") && !areAlike(between);
        }
        return Text.words(text, SEPARATORS).stream()
                .anyMatch(word ->
                        word.length() > 1 && (Text.isNumber(Text.whole(word)) || Text.isMadeOf(word, Text.LETTERS)));
    }

    private boolean isDateOrTime() {
        return Text.words(text, "./:").size() > 1 && Text.isMadeOf(text, Text.DIGITS + "./:");
    }

    /** One separator throughout, or a second between whole turns. In {@code 1,4 4 5} and {@code 4 4,2} a number stands alone. */
    private static boolean areAlike(List<String> between) {
        List<String> gaps = between.stream().map(gap -> Text.without(gap, " ")).toList();
        boolean inTurns = gaps.size() > 2 && Text.count(gaps.get(1), ENCLOSING) == 0;
        for (int i = 1; i < gaps.size(); i++) {
            boolean tabForSpace = i % 2 == 1 && i + 1 < gaps.size() && (gaps.get(0) + gaps.get(i)).equals("\t");
            if (!tabForSpace && !gaps.get(i).equals(gaps.get(inTurns ? i % 2 : 0))) {
                return false;
            }
        }
        return true;
    }

    private boolean isInTurns() {
        int sinceNumber = 2;
        for (String gap : gaps) {
            sinceNumber = gap.contains(".") ? 1 : sinceNumber + 1;
            if (sinceNumber > 2) {
                return false;
            }
        }
        return true;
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
        if (!isDigit(text, at) || (!lettered && at > 0 && !Text.isIn(text.charAt(at - 1), Text.BLANKS))) {
            return at;
        }
        int mark = at + (isDigit(text, at + 1) ? 2 : 1);
        if (mark + 1 >= text.length() || !Text.isIn(text.charAt(mark), ".)")) {
            return at;
        }
        // Among digits, only the space tells "1. 4" from a decimal.
        char next = text.charAt(mark + 1);
        return Text.isIn(next, Text.BLANKS) || (lettered && Text.isIn(next, Text.LETTERS)) ? mark + 1 : at;
    }

    private static int number(String text, int at) {
        return Integer.parseInt(text.substring(at, at + (isDigit(text, at + 1) ? 2 : 1)));
    }

    private static boolean isDigit(String text, int at) {
        return at < text.length() && Text.isIn(text.charAt(at), Text.DIGITS);
    }
}
