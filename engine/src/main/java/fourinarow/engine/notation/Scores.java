package fourinarow.engine.notation;

import fourinarow.engine.game.Position;
import java.util.List;
import java.util.Optional;

/** The score after the moves in a line of a test set ({@code 44536 2}), or the seven of a solver's full answer. */
final class Scores {
    private static final String FULL_COLUMN = "-1000";

    private Scores() {}

    /**
     * The moves, if the line is one unbroken run of them and then its scores. {@code 7 2} may as well be two moves, and
     * counts only where scores are {@code expected}.
     */
    static Optional<String> movesBefore(String line, boolean expected) {
        List<String> words = Text.words(line, Text.BLANKS + ",;");
        boolean scored = (words.size() == 2 || words.size() == 1 + CellSigns.WIDTH)
                && Text.isNumber(words.get(0))
                && words.stream().skip(1).allMatch(Scores::isScore)
                && (expected || words.stream().anyMatch(word -> word.length() > 1));
        return scored ? Optional.of(words.get(0)) : Optional.empty();
    }

    static boolean isScore(String word) {
        String size = word.startsWith("-") || word.startsWith("+") ? word.substring(1) : word;
        return Text.isNumberUpTo(size, Position.CELLS / 2) || word.equals(FULL_COLUMN);
    }
}
