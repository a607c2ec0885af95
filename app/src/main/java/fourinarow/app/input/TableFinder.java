package fourinarow.app.input;

import fourinarow.engine.game.Position;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds where a file's table starts, and which of its columns hold the games.
 *
 * @param top the file's first lines
 * @param wanted the column that the user named
 */
record TableFinder(TextFile file, List<String> top, Optional<String> wanted) {
    private static final Pattern ONLY_NUMBERS = Pattern.compile("[\\d\\s,;]*\\d[\\d\\s,;]*");
    private static final Pattern BRACKETED = Pattern.compile("\\s*[\\[{].*");
    private static final Pattern DIGIT_OUTSIDE_COMMENT = Pattern.compile("[^#/]*\\d.*");
    private static final int SAMPLE_ROWS = 200;

    /** Empty unless the file is a table. */
    Optional<Table> find() throws IOException {
        for (int line = belowTitles(); line < top.size() && !is(line, BRACKETED); line++) {
            Optional<Table> table = startingAt(line);
            if (table.isPresent() || is(line, DIGIT_OUTSIDE_COMMENT)) {
                return table;
            }
        }
        return Optional.empty();
    }

    /** Titles may stand above a heading that names the games. */
    private int belowTitles() throws IOException {
        for (int line = 0; line < top.size() && !is(line, ONLY_NUMBERS); line++) {
            if (Cells.splits(top.get(line)).stream().anyMatch(cells -> cells.nameTheGames(wanted))) {
                return line;
            }
        }
        return 0;
    }

    private Optional<Table> startingAt(int line) throws IOException {
        for (Cells cells : Cells.splits(top.get(line))) {
            Optional<Table> table = Optional.empty();
            if (cells.areHeading(wanted)) {
                table = choose(new Table(file, cells.format(), line + 1, cells.texts()));
            } else if (cells.areSeveral() && holdsSeveralGames(top.get(line))) {
                table = choose(new Table(
                        file, cells.format(), line, numbers(cells.texts().size())));
            }
            if (table.isPresent()) {
                return table;
            }
        }
        return Optional.empty();
    }

    /** Empty if what looked like a heading has no table under it. */
    private Optional<Table> choose(Table table) throws IOException {
        List<String> names = table.heading().stream().map(Cells::plain).toList();
        Optional<String> name = wanted.map(Cells::plain)
                .or(() -> Cells.GAME_NAMES.stream().filter(names::contains).findFirst());
        if (name.isPresent()) {
            if (!names.contains(name.get())) {
                throw new IOException("It has no column " + wanted.orElseThrow() + ", only: " + listed(table));
            }
            return Optional.of(table.at(names.indexOf(name.get()), 1, Optional.empty()));
        }
        List<List<String>> sample = table.firstRows(SAMPLE_ROWS);
        if (sample.isEmpty() || sample.get(0).size() != names.size()) {
            return Optional.empty();
        }
        return Optional.of(names.size() >= Position.CELLS ? withBoards(table, names) : withGames(table, names, sample));
    }

    private static Table withBoards(Table table, List<String> names) {
        int start = IntStream.range(0, names.size())
                .filter(i -> names.get(i).matches("a1|\\D*0*[01]"))
                .findFirst()
                .orElse(0);
        return table.at(Math.min(start, names.size() - Position.CELLS), Position.CELLS, Optional.empty());
    }

    private static Table withGames(Table table, List<String> names, List<List<String>> sample) throws IOException {
        List<Integer> games = IntStream.range(0, names.size())
                .filter(column -> holdsGames(sample, column))
                .boxed()
                .toList();
        if (games.contains(names.indexOf("game"))) {
            return table.at(names.indexOf("game"), 1, Optional.empty());
        } else if (games.size() != 1) {
            throw new IOException(
                    "It is a table, and no heading says which column has the games. Name it with --column: "
                            + listed(table));
        }
        String taken = table.heading().get(games.get(0));
        return table.at(
                games.get(0),
                1,
                Optional.of("The games were taken from column " + taken + ". --column NAME chooses another."));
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

    private static boolean holdsSeveralGames(String line) {
        return Notation.read(line) instanceof Refusal refusal && refusal.cause() == Refusal.Cause.SEVERAL_GAMES;
    }

    private static List<String> numbers(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(Integer::toString).toList();
    }

    private static String listed(Table table) {
        return String.join(", ", table.heading()) + ".";
    }

    private boolean is(int line, Pattern pattern) {
        return pattern.matcher(top.get(line)).matches();
    }
}
