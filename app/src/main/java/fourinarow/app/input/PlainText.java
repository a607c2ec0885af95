package fourinarow.app.input;

import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.ReplayReader;
import fourinarow.engine.rules.Rules;
import java.io.BufferedReader;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Games and boards one under another, and what OpenSpiel, Ludii and Weka write. */
record PlainText(Rules rules, boolean ludii) implements Shape {
    private static final Pattern OPEN_SPIEL =
            Pattern.compile("\\s*(History\\(\\) = \\[[0-6, ]+]|([xo][0-6][, ]*){1,99})\\s*");
    private static final Pattern WEKA = Pattern.compile("(?i)%|@(relation|attribute|data)");
    private static final Pattern LUDII_MOVE = Pattern.compile("^Move=\\[Move:mover=\\d,from=\\d+,to=(\\d)");

    @Override
    public void forEach(BufferedReader text, Consumer<Item> action) {
        Stream<String> lines = BoundedLines.of(text, Notation.MAX_LENGTH);
        if (ludii) {
            String moves = lines.flatMap(line -> LUDII_MOVE.matcher(line).results())
                    .map(move -> move.group(1))
                    .limit(Notation.MAX_LENGTH)
                    .collect(Collectors.joining());
            action.accept(Item.of(1, lettered(moves)));
        } else {
            ReplayReader.cut(
                    rules, lines.map(PlainText::common).iterator(), (line, game) -> action.accept(Item.of(line, game)));
        }
    }

    /** Columns that are known to count from 0, as letters: those mean the same in any file. */
    static String lettered(String digits) {
        return digits.chars()
                .filter(Character::isDigit)
                .mapToObj(digit -> Character.toString('a' + digit - '0'))
                .collect(Collectors.joining());
    }

    /** The line as the engine reads it. */
    static String common(String line) {
        return WEKA.matcher(line).lookingAt() ? "" : OPEN_SPIEL.matcher(line).matches() ? lettered(line) : line;
    }
}
