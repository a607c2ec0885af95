package fourinarow.engine.notation;

import fourinarow.engine.game.Position;
import java.util.List;

/** What stands around the games: titles, labels, and numbers that mean something else. */
final class Prose {
    private static final String BETWEEN = Text.BLANKS + ",;|";
    private static final List<String> OTHER_THINGS = Text.split(
            "id no number count length date day year time seconds ms score points rank rating elo nodes seed", " ");

    private Prose() {}

    /** Words, as opposed to moves with a slip among them. */
    static boolean isWords(String text) {
        return !text.isEmpty()
                && (isOtherLetter(text.charAt(0)) || Text.isIn(text.charAt(0), Text.LETTERS))
                && (text.chars().filter(Prose::isOtherLetter).count() >= 2 || text.startsWith("game"));
    }

    /** Words with no game among them, so that nothing is lost with them. */
    static boolean isTitle(String text) {
        List<String> words = isWords(text) ? Text.words(text, BETWEEN + "[]():-") : List.of();
        String last = words.isEmpty() ? "" : words.get(words.size() - 1);
        return !words.isEmpty()
                && words.stream().noneMatch(word -> Text.isMadeOf(word, "01234567") && !isSmallOrDate(word))
                && words.stream()
                                .filter(word -> word.length() == 1 && Text.isMadeOf(word, Text.DIGITS + Text.LETTERS))
                                .count()
                        < 3
                && !(last.length() > 3 && Text.isMadeOf(last, Text.LETTERS))
                && GameLink.read(text).isEmpty()
                && DataRow.of(text).isEmpty();
    }

    /** Without a label such as "game 2:" or a chat's "[12:01] ann:", and without what NumPy and PyTorch print around an array. */
    static String unwrapped(String line) {
        int colon = (line + " ").replace('\t', ' ').indexOf(": ");
        String rest = colon < 0 ? line : Text.plain(line.substring(colon + 1));
        String text = (colon >= 0 && isLabel(line.substring(0, colon), rest) ? rest : line)
                .replace("array(", "")
                .replace("tensor(", "")
                .replace("])", "]");
        return (text.contains("dtype=") ? text.substring(0, text.indexOf("dtype=")) : text).trim();
    }

    /** Whether a column's heading or a label says that what follows is no game, as {@code game_id} does. */
    static boolean namesOtherThing(String name) {
        List<String> words = Text.words(name, " _-.");
        return !words.isEmpty() && OTHER_THINGS.contains(words.get(words.size() - 1));
    }

    /** A score, a count of moves, a year or a date such as 20240612. Many of those are legal games too. */
    static boolean isSmallOrDate(String number) {
        boolean year = number.startsWith("20") && Text.isNumber(number);
        return Text.isNumberUpTo(number, Position.CELLS)
                || (year && number.length() == 4)
                || (year && number.length() == 8 && Text.isNumberUpTo(number.substring(4, 6), 12));
    }

    /** "Turn: 2" is no game, but "Game 1: 2" is. A field of JSON has its own meaning. */
    private static boolean isLabel(String label, String rest) {
        String name = Text.plain(label.substring(label.indexOf(']') + 1));
        boolean numbered = name.startsWith("game ") || name.startsWith("position ");
        return isWords(name) && !label.endsWith("\"") && !namesOtherThing(name) && (numbered || !isSmallOrDate(rest));
    }

    /** Of any script, roughly; not a column's. */
    private static boolean isOtherLetter(int c) {
        return (c >= 'h' && c <= 'z') || (c >= 'À' && c < '\u2000') || (c >= 'ぁ' && c <= '힣');
    }
}
