package fourinarow.engine.notation;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import java.util.List;

/** The score after the moves in a line of a test set ({@code 44536 2}), or the seven of a solver's full answer. */
final class Scores {
    private static final String SEPARATORS = " ,;";
    private static final String FULL_COLUMN = "-1000";

    private Scores() {}

    /**
     * Whether the line is one unbroken run of moves and then its scores. {@code 7 2} may as well be two moves, and
     * counts only where scores are {@code expected}.
     */
    static boolean follow(String line, boolean expected) {
        List<String> words = Text.words(line, SEPARATORS);
        if (words.size() != 2 && words.size() != 1 + Column.ALL.size()) {
            return false;
        }
        String moves = words.get(0);
        for (String word : words.subList(1, words.size())) {
            if (!isScore(word)) {
                return false;
            }
        }
        boolean oneMove = moves.length() == 1 && !line.contains("-");
        return Text.isMadeOf(moves, MoveList.DIGITS) && (!oneMove || (expected && words.size() == 2));
    }

    static boolean isAlone(String line) {
        return !line.isEmpty() && isScore(line);
    }

    /** The moves of a line that scores {@link #follow}. */
    static String drop(String line) {
        return Text.words(line, SEPARATORS).get(0);
    }

    private static boolean isScore(String word) {
        String size = Text.isIn(word.charAt(0), "-+") ? word.substring(1) : word;
        boolean small = !size.isEmpty() && size.length() <= 2 && Text.isMadeOf(size, MoveList.DIGITS);
        return small ? Integer.parseInt(size) <= Position.CELLS / 2 : word.equals(FULL_COLUMN);
    }
}
