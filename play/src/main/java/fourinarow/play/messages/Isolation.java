package fourinarow.play.messages;

/** Keeps text from outside the catalogue, such as a player's name, from reordering the sentence around it. */
public final class Isolation {
    /** Opens a run that takes its direction from its own first letter. */
    private static final char OPEN = '\u2068';

    private static final char CLOSE = '\u2069';

    private Isolation() {}

    /** Marks nothing where all runs one way. Nor a link: other apps would take the closing mark for a part of it. */
    public static String of(String text, boolean inRightToLeft) {
        boolean mayReorder = inRightToLeft && !text.isEmpty() && !text.contains("://");
        StringBuilder inner = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            mayReorder |= mayRunLeftwards(letter);
            if (!isIsolateMark(letter)) {
                inner.append(letter);
            }
        }
        return mayReorder ? OPEN + inner.toString() + CLOSE : inner.toString();
    }

    /** A text's own marks could close ours early, or leave it open. */
    private static boolean isIsolateMark(char letter) {
        return isIn(letter, 0x2066, CLOSE);
    }

    /** By block, since {@code Character.getDirectionality} would bring its tables into the page. */
    private static boolean mayRunLeftwards(char letter) {
        boolean script = isIn(letter, 0x0590, 0x08FF) || isIn(letter, 0xFB1D, 0xFDFF) || isIn(letter, 0xFE70, 0xFEFE);
        boolean halfOfRareScript = isIn(letter, 0xD802, 0xD803) || isIn(letter, 0xD83A, 0xD83B);
        boolean control = letter == 0x200F || isIn(letter, 0x202A, 0x202E);
        return script || halfOfRareScript || control;
    }

    private static boolean isIn(char letter, int first, int last) {
        return letter >= first && letter <= last;
    }
}
