package fourinarow.engine.notation;

import java.util.ArrayList;
import java.util.List;

/** Undoes what editors, spreadsheets and chats do to a text. (The JDK's Unicode tables would double the page's size.) */
final class Text {
    static final String DIGITS = "0123456789";
    static final String LETTERS = "abcdefg";
    /** A tab or a quote counts as a space, except that it may show where a table's cell ends. */
    static final String BLANKS = " \t\"";

    private static final String INVISIBLE = "\uFEFF\u200B\u200C\u200D\u200E\u200F\u2060\uFE0F\u20E3\u001A";
    private static final String LIKE_A_SPACE = "\r\n\f\u00A0\u2002\u2003\u2007\u2009\u202F\u3000";
    private static final String LIKE_A_QUOTE = "'`‘’“”";
    private static final String LIKE_A_DASH = "‐‑‒–—−─━═";
    private static final String LIKE_A_BAR = "│┃║";
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    private Text() {}

    /** The lines, however they end. */
    static List<String> lines(String text) {
        return split(text.replace("\r\n", "\n").replace('\r', '\n'), "\n");
    }

    /** The line in lower-case ASCII as far as possible, without a comment or {@link #BLANKS} at its ends. */
    static String plain(String line) {
        StringBuilder plain = new StringBuilder();
        int end = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = plain(line.charAt(i));
            if ((end == 0 || end < plain.length()) && (c == '#' || line.startsWith("//", i))) {
                break;
            }
            if (!isIn(c, INVISIBLE) && (end > 0 || !isIn(c, BLANKS))) {
                plain.append(c);
                end = isIn(c, BLANKS) ? end : plain.length();
            }
        }
        return plain.substring(0, end);
    }

    private static char plain(char c) {
        if (c >= '！' && c <= '～') {
            return plain((char) (c - FULL_WIDTH_OFFSET));
        } else if (c >= 'A' && c <= 'Z') {
            return (char) (c - 'A' + 'a');
        } else if (isIn(c, LIKE_A_QUOTE)) {
            return '"';
        }
        return isIn(c, LIKE_A_SPACE) ? ' ' : isIn(c, LIKE_A_DASH) ? '-' : isIn(c, LIKE_A_BAR) ? '|' : c;
    }

    /** The parts between the separators, empty ones included. */
    static List<String> split(String text, String separators) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || isIn(text.charAt(i), separators)) {
                parts.add(text.substring(start, i));
                start = i + 1;
            }
        }
        return parts;
    }

    static List<String> words(String text, String separators) {
        List<String> words = split(text, separators);
        words.removeIf(String::isEmpty);
        return words;
    }

    /** A whole number that was printed as a float ({@code 4453.0} or {@code 1.}), without its point. Else the word. */
    static String whole(String word) {
        int point = word.indexOf('.');
        boolean whole = point > 0 && isNumber(word.substring(0, point)) && isMadeOf(word.substring(point + 1), "0");
        return whole ? word.substring(0, point) : word;
    }

    static boolean isNumber(String word) {
        return !word.isEmpty() && isMadeOf(word, DIGITS);
    }

    static boolean isNumberUpTo(String word, int most) {
        return word.length() <= 2 && isNumber(word) && Integer.parseInt(word) <= most;
    }

    static String without(String text, String characters) {
        return String.join("", split(text, characters));
    }

    /** How many characters of the text are among {@code characters}. */
    static int count(String text, String characters) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += isIn(text.charAt(i), characters) ? 1 : 0;
        }
        return count;
    }

    static boolean isMadeOf(String text, String characters) {
        return count(text, characters) == text.length();
    }

    static boolean isIn(char c, String characters) {
        return characters.indexOf(c) >= 0;
    }

    /** The character at an index, both halves if it has two. */
    static String characterAt(String text, int index) {
        boolean pair = Character.isHighSurrogate(text.charAt(index)) && index + 1 < text.length();
        return text.substring(index, index + (pair ? 2 : 1));
    }
}
