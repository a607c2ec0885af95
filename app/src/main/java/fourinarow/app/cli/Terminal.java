package fourinarow.app.cli;

import java.util.ArrayList;
import java.util.List;

/** Sentences in ASCII, which every console shows. */
final class Terminal {
    private static final int WIDTH = 80;

    private Terminal() {}

    static String plain(String sentence) {
        return sentence.replace('’', '\'');
    }

    /** The text after a margin, in as many lines as it takes, each indented as far. */
    static List<String> wrapped(String margin, String text) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder(margin);
        for (String word : plain(text).split(" ", -1)) {
            if (line.length() + word.length() > WIDTH) {
                lines.add(line.toString().stripTrailing());
                line = new StringBuilder(" ".repeat(margin.length()));
            }
            line.append(word).append(' ');
        }
        lines.add(line.toString().stripTrailing());
        return lines;
    }
}
