package fourinarow.engine.notation;

import fourinarow.engine.game.Column;
import java.util.List;

/** A board's cells, as one character each. {@code B} is a blue emoji, {@code K} a black one, and {@code ?} anything unknown. */
final class CellSigns {
    static final int WIDTH = Column.ALL.size();
    static final String FIRST = "xr1";
    static final String SECOND = "oy2bKB";
    /** The first of these that a board has is its empty cell. */
    private static final String EMPTY = ".0_-ebKB";

    static final String ALL = FIRST + SECOND + EMPTY;

    /** Each emoji of a cell has one of these: the coloured ones share their first half. */
    static final String IN_EMOJI = "⚪⬜⚫⬛" + "🔴".charAt(0);

    /** Each sign, and then the pictures that stand for it. */
    private static final List<String> PICTURES = List.of("r🔴🟥", "y🟡🟨", "B🔵🟦", "K⚫⬛", ".⚪⬜·");

    private static final String BETWEEN = Text.BLANKS + ",;:[](){}";

    private CellSigns() {}

    /** One character for each cell and row number of a plain line. */
    static String of(String line) {
        // A dash is an empty cell, unless each one belongs to a -1.
        String minusOnes = line.replace("-1", " 2");
        String row = filled(minusOnes.contains("-") ? line : minusOnes);
        List<String> words =
                Text.words(row.replace("[ ]", " . ").replace("( )", " . ").replace("\\n", " "), BETWEEN);
        StringBuilder signs = new StringBuilder();
        for (String word : words) {
            String cells = words.size() >= WIDTH - 1 ? Text.whole(word) : word;
            for (int at = 0;
                    at < cells.length();
                    at += Text.characterAt(cells, at).length()) {
                char c = cells.charAt(at);
                boolean known = (c >= 'a' && c <= 'z') || Text.isIn(c, Text.DIGITS) || Text.isIn(c, "._-");
                signs.append(known ? c : ofPicture(Text.characterAt(cells, at)));
            }
        }
        return signs.toString();
    }

    /** A whole board as {@code x}, {@code o} and {@code .}, with {@code ?} for any sign beyond those three. */
    static String meanings(String board) {
        int empty = 0;
        while (empty < EMPTY.length() - 1 && board.indexOf(EMPTY.charAt(empty)) < 0) {
            empty++;
        }
        boolean full =
                2 * Text.count(board, FIRST) == board.length() && 2 * Text.count(board, SECOND) == board.length();
        String discs = full ? board : board.replace(EMPTY.charAt(empty), '.');
        String signs = "." + commonest(discs, FIRST) + commonest(discs, SECOND);
        StringBuilder meanings = new StringBuilder();
        discs.chars().forEach(sign -> meanings.append("?.xo".charAt(signs.indexOf(sign) + 1)));
        return meanings.toString();
    }

    /** Discs among {@code #} for empty cells are no comment, or the board's footer would be left as a game. */
    static String withoutHashes(String line) {
        String cells = Text.without(line, " |");
        return cells.length() == WIDTH && Text.isMadeOf(cells, "#XORYxory") && !Text.isMadeOf(cells, "#")
                ? line.replace('#', '.')
                : line;
    }

    /** With each emoji's short code, such as {@code :red_circle:}, as the emoji. */
    static String withoutCodes(String line) {
        return line.replace(":large_", ":")
                .replace(":red_circle:", "🔴")
                .replace(":yellow_circle:", "🟡")
                .replace(":blue_circle:", "🔵")
                .replace(":black_circle:", "⚫")
                .replace(":white_circle:", "⚪");
    }

    /** Between bars, an empty cell may be left blank. */
    private static String filled(String line) {
        List<String> parts = Text.split(line, "|");
        for (int i = 1; i < parts.size() - 1; i++) {
            if (parts.size() == WIDTH + 2 && parts.get(i).trim().isEmpty()) {
                parts.set(i, ".");
            } else if (parts.size() == 3 && parts.get(i).length() == WIDTH) {
                parts.set(i, parts.get(i).replace(' ', '.'));
            }
        }
        return String.join(" ", parts);
    }

    private static char ofPicture(String picture) {
        for (String pictures : PICTURES) {
            if (pictures.contains(picture)) {
                return pictures.charAt(0);
            }
        }
        return '?';
    }

    private static char commonest(String board, String signs) {
        char commonest = signs.charAt(0);
        for (int i = 1; i < signs.length(); i++) {
            char sign = signs.charAt(i);
            commonest = Text.count(board, "" + sign) > Text.count(board, "" + commonest) ? sign : commonest;
        }
        return commonest;
    }
}
