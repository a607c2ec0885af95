package fourinarow.app.input;

import fourinarow.engine.notation.PositionReader;
import java.io.IOException;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Games and boards one under another, and what OpenSpiel, Ludii and Weka write. */
record PlainText(TextFile file) implements Shape {
    private static final Pattern OPEN_SPIEL =
            Pattern.compile("\\s*(History\\(\\) = \\[[0-6, ]+]|([xo][0-6][, ]*)+)\\s*");
    private static final Pattern LUDII_MOVE = Pattern.compile("^Move=\\[Move:mover=\\d,from=\\d+,to=(\\d)");

    @Override
    public void forEach(Consumer<Item> action) throws IOException {
        try (Stream<String> first = file.lines();
                Stream<String> lines = file.lines()) {
            if (first.findFirst().orElse("").matches("game=.*\\.lud")) {
                String moves = lines.flatMap(line -> LUDII_MOVE.matcher(line).results())
                        .map(move -> move.group(1))
                        .collect(Collectors.joining());
                action.accept(Item.of(1, lettered(moves)));
            } else {
                PositionReader.cut(
                        lines.map(PlainText::common).iterator(), (line, text) -> action.accept(Item.of(line, text)));
            }
        }
    }

    /** Columns that are known to count from 0, as letters: those mean the same in any file. */
    static String lettered(String digits) {
        return digits.chars()
                .filter(Character::isDigit)
                .mapToObj(digit -> Character.toString('a' + digit - '0'))
                .collect(Collectors.joining());
    }

    private static String common(String line) {
        boolean weka = line.startsWith("%") || line.toLowerCase(Locale.ROOT).matches("@(relation|attribute|data).*");
        return weka ? "" : line.length() < 1000 && OPEN_SPIEL.matcher(line).matches() ? lettered(line) : line;
    }
}
