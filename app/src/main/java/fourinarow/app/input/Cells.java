package fourinarow.app.input;

import fourinarow.engine.game.Position;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** One line near the top of a file, split at one separator. */
record Cells(CSVFormat format, List<String> texts) {
    /** What a column of games may be called, the surest first. */
    static final List<String> GAME_NAMES = List.of("moves", "sequence", "position", "pos", "board");

    /** The line as each separator would split it, the likeliest first; none for a comment. */
    static List<Cells> splits(String line) throws IOException {
        List<Cells> splits = new ArrayList<>();
        for (String separator : line.startsWith("# ") ? List.<String>of() : List.of("\t", ";", ",")) {
            CSVFormat format = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(separator)
                    .setTrim(true)
                    .setIgnoreEmptyLines(false)
                    .setLenientEof(true)
                    .setTrailingData(true)
                    .get();
            try (CSVParser parser = CSVParser.parse(line, format)) {
                splits.add(new Cells(
                        format,
                        parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of())));
            }
        }
        return splits;
    }

    /** A name as it is compared. */
    static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace('\u00a0', ' ').strip();
    }

    boolean areSeveral() {
        return texts.size() > 1;
    }

    /** Whether they name the wanted column, or else one that games usually have. */
    boolean nameTheGames(Optional<String> wanted) {
        return areSeveral() && wanted.map(List::of).orElse(GAME_NAMES).stream().anyMatch(this::include);
    }

    boolean areHeading(Optional<String> wanted) {
        return wanted.filter(this::include).isPresent()
                || nameTheGames(Optional.empty())
                || (areSeveral() && areWords());
    }

    /** A number is a column's place, and no name. */
    private boolean include(String name) {
        return !plain(name).matches("\\d+") && names().contains(plain(name));
    }

    /** Columns a to g and a board's letters are no words, but 42 short names are a board's heading. */
    private boolean areWords() {
        return names().stream().allMatch(name -> name.matches("|#|\\p{L}.*"))
                && (texts.size() >= Position.CELLS
                        || names().stream().anyMatch(name -> name.matches(".*([h-z]\\p{L}|\\p{L}[h-z]).*")))
                && !(Notation.read(String.join(",", texts)) instanceof Reading.Found);
    }

    private List<String> names() {
        return texts.stream().map(Cells::plain).toList();
    }
}
