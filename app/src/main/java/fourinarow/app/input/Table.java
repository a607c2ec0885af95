package fourinarow.app.input;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import fourinarow.play.messages.English;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A table, of which one column holds the games, or 42 hold a board.
 *
 * @param skipped the lines above its first row of data
 * @param first the index of that column, or of the first of the 42
 */
record Table(
        TextFile file, CSVFormat format, int skipped, List<String> heading, int first, int width, Optional<String> note)
        implements Shape {
    /** The surest first. */
    static final List<String> NAMES = List.of("moves", "sequence", "position", "pos", "board");

    private static final int SAMPLE_ROWS = 200;

    /** Empty unless the file is a table. */
    static Optional<Shape> of(TextFile file, List<String> top, Optional<String> wanted) throws IOException {
        // Titles may stand above a heading that names the games.
        int named = IntStream.range(0, top.size())
                .takeWhile(line -> !top.get(line).matches("[\\d\\s,;]*\\d[\\d\\s,;]*"))
                .filter(line -> namesGames(top.get(line), wanted))
                .findFirst()
                .orElse(0);
        for (int above = named; above < top.size() && !top.get(above).matches("\\s*[\\[{].*"); above++) {
            String line = top.get(above);
            for (char separator : new char[] {'\t', ';', ','}) {
                CSVFormat format = CSVFormat.DEFAULT
                        .builder()
                        .setDelimiter(separator)
                        .setTrim(true)
                        .setIgnoreEmptyLines(false)
                        .setLenientEof(true)
                        .setTrailingData(true)
                        .get();
                List<String> cells = line.startsWith("# ") ? List.of() : cells(line, format);
                boolean headed = isHeading(cells, wanted);
                if (headed
                        || (cells.size() > 1
                                && Notation.read(line) instanceof Refusal refusal
                                && refusal.cause() == Refusal.Cause.SEVERAL_GAMES)) {
                    List<String> names = headed
                            ? cells
                            : IntStream.rangeClosed(1, cells.size())
                                    .mapToObj(Integer::toString)
                                    .toList();
                    Optional<Table> table = new Table(
                                    file, format, headed ? above + 1 : above, names, 0, 1, Optional.empty())
                            .choose(wanted);
                    if (table.isPresent()) {
                        return Optional.of(table.get());
                    }
                }
            }
            if (line.matches("[^#/]*\\d.*")) {
                break;
            }
        }
        return Optional.empty();
    }

    @Override
    public void forEach(Consumer<Item> action) throws IOException {
        rows(Integer.MAX_VALUE, (line, row) -> {
            boolean fits = row.size() >= first + width
                    && row.stream().skip(heading.size()).allMatch(String::isEmpty);
            String text = !fits ? "" : width == 1 ? row.get(first) : board(row.subList(first, first + width));
            boolean total = plain(row.get(0)).matches("(grand )?total|sum");
            action.accept(new Item(
                    line,
                    text,
                    row,
                    total
                            ? "That is a row of totals, not a game."
                            : text.isEmpty() ? English.of(say("notation.table-row")) : ""));
        });
    }

    /** Cells that are headed a1, a2 … come column by column. */
    private String board(List<String> cells) {
        if (!heading.get(first + 1).equalsIgnoreCase("a2")) {
            return cells.toString().replaceAll("\\bb\\b", ".");
        }
        return IntStream.range(0, Column.ALL.size())
                .mapToObj(column -> cells.subList(column * Cell.ROWS, (column + 1) * Cell.ROWS))
                .toList()
                .toString()
                .replaceAll("\\bb\\b", ".");
    }

    /** Empty if what looked like a heading has no table under it. */
    private Optional<Table> choose(Optional<String> wanted) throws IOException {
        List<String> names = heading.stream().map(Table::plain).toList();
        if (wanted.isPresent()) {
            if (!names.contains(plain(wanted.get()))) {
                throw new IOException(
                        "It has no column " + wanted.get() + ", only: " + String.join(", ", heading) + ".");
            }
            return Optional.of(at(names.indexOf(plain(wanted.get())), 1, Optional.empty()));
        }
        Optional<String> known = NAMES.stream().filter(names::contains).findFirst();
        if (known.isPresent()) {
            return Optional.of(at(names.indexOf(known.get()), 1, Optional.empty()));
        }
        List<List<String>> sample = new ArrayList<>();
        rows(SAMPLE_ROWS, (line, row) -> sample.add(row));
        if (sample.isEmpty() || sample.get(0).size() != heading.size()) {
            return Optional.empty();
        } else if (heading.size() >= Position.CELLS) {
            int start = IntStream.range(0, names.size())
                    .filter(i -> names.get(i).matches("a1|\\D*0*[01]"))
                    .findFirst()
                    .orElse(0);
            return Optional.of(at(Math.min(start, heading.size() - Position.CELLS), Position.CELLS, Optional.empty()));
        }
        List<Integer> games = IntStream.range(0, heading.size())
                .filter(column -> holdsGames(sample, column))
                .boxed()
                .toList();
        if (games.size() != 1 && !games.contains(names.indexOf("game"))) {
            throw new IOException(
                    "It is a table, and no heading says which column has the games. Name it with --column: "
                            + String.join(", ", heading) + ".");
        }
        int column = games.size() == 1 ? games.get(0) : names.indexOf("game");
        return Optional.of(at(
                column,
                1,
                Optional.of("The games were taken from column " + heading.get(column)
                                + ". --column NAME chooses another.")
                        .filter(any -> !names.get(column).equals("game"))));
    }

    /** Whether it has numbers for discs under a1, a2 …, where the data sets disagree on who is 1. */
    boolean hidesWhoBegan() throws IOException {
        List<String> row = new ArrayList<>();
        rows(1, (line, cells) -> row.addAll(cells));
        return width > 1
                && heading.get(first + 1).equalsIgnoreCase("a2")
                && row.get(first).matches("-?\\d.*");
    }

    private Table at(int column, int columns, Optional<String> assumed) {
        return new Table(file, format, skipped, heading, column, columns, assumed);
    }

    /** Nearly all are legal, and they are too long to be the rows' numbers. */
    private static boolean holdsGames(List<List<String>> sample, int column) {
        List<Integer> lengths = sample.stream()
                .filter(row -> column < row.size())
                .map(row -> Notation.read(row.get(column)) instanceof Reading.Found found
                        ? found.game().length()
                        : -1)
                .toList();
        return 10 * Collections.frequency(lengths, -1) <= lengths.size()
                && lengths.stream().anyMatch(length -> length > 3);
    }

    private void rows(int most, BiConsumer<Integer, List<String>> each) throws IOException {
        try (BufferedReader text = new BufferedReader(file.open())) {
            for (int i = 0; i < skipped; i++) {
                text.readLine();
            }
            CSVParser parser = format.parse(text);
            int line = skipped + 1;
            int left = most;
            for (Iterator<CSVRecord> rows = parser.iterator();
                    left > 0 && rows.hasNext();
                    line = skipped + 1 + (int) parser.getCurrentLineNumber()) {
                List<String> row = rows.next().toList();
                if (!String.join("", row).matches("`*") && !row.get(0).startsWith("# ")) {
                    left--;
                    each.accept(line, row);
                }
            }
        }
    }

    private static boolean namesGames(String line, Optional<String> wanted) {
        List<String> cells = List.of(plain(line).replace("\"", "").split("\\s*[,;\t]\\s*", -1));
        return !line.startsWith("# ")
                && cells.size() > 1
                && wanted.map(Table::plain).map(List::of).orElse(NAMES).stream()
                        .anyMatch(name -> !name.matches("\\d+") && cells.contains(name));
    }

    private static boolean isHeading(List<String> cells, Optional<String> wanted) {
        List<String> names = cells.stream().map(Table::plain).toList();
        boolean words = names.stream().allMatch(name -> name.matches("|#|\\p{L}.*"))
                && names.stream()
                        .anyMatch(
                                name -> name.matches(".*([h-z]\\p{L}|\\p{L}[h-z]).*") || cells.size() >= Position.CELLS)
                && !(Notation.read(String.join(",", cells)) instanceof Reading.Found);
        return wanted.map(Table::plain)
                        .filter(name -> names.contains(name) && !name.matches("\\d+"))
                        .isPresent()
                || (cells.size() > 1 && (words || NAMES.stream().anyMatch(names::contains)));
    }

    private static List<String> cells(String line, CSVFormat format) throws IOException {
        try (CSVParser parser = CSVParser.parse(line, format)) {
            return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
        }
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace('\u00a0', ' ').strip();
    }
}
