package fourinarow.app.input;

import fourinarow.app.input.Separator.Row;
import fourinarow.engine.game.Position;
import fourinarow.engine.notation.Columns;
import fourinarow.engine.notation.Conventions;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.PositionReader;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import fourinarow.engine.notation.Refusal.Cause;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides from a file's first lines whether it is a table, or games one under another. */
final class TableFinder {
    private final String top;
    private final Optional<String> wanted;
    /** What the lines hold if they are no table, by their numbers. */
    private final Map<Integer, String> pieces = new TreeMap<>();

    private final PositionReader reader = new PositionReader(Conventions.UNKNOWN);

    TableFinder(List<String> lines, Optional<String> wanted) {
        this.wanted = wanted;
        top = String.join("\n", lines);
        PositionReader.cut(lines.iterator(), pieces::put);
        pieces.values().forEach(reader::survey);
    }

    /** A known heading settles it. For a guess, all the forms that account for the lines must find the same games. */
    Optional<TableTop> find(boolean mayGuess) throws IOException {
        List<TableTop> known = tables(this::underKnownHeading);
        if (!known.isEmpty()
                || !mayGuess
                || pieces.isEmpty()
                || pieces.values().stream().anyMatch(piece -> piece.contains("\n"))) {
            return known.stream().findFirst();
        }
        List<TableTop> tables = tables(this::even);
        List<TableTop> likely = tables.stream()
                .filter(table -> !table.columns().candidates().isEmpty())
                .toList();
        Optional<TableTop> best = (likely.isEmpty() ? tables : likely).stream().findFirst();
        boolean numbered = areNumbered(!tables.isEmpty());
        if (wanted.isPresent() || best.filter(TableTop::isSurelyHeaded).isPresent()) {
            return best;
        } else if (likely.isEmpty() && numbered) {
            throw new IOException(
                    "Its lines start with 1, 2, 3 and so on, which may be their numbers or their first moves. Write each game unbroken, as 4453.");
        }
        boolean plain = likely.isEmpty() || (!numbered && firstLine(TableFinder::isNoGame) == Integer.MAX_VALUE);
        requireSameGames(likely, plain);
        return plain ? Optional.empty() : best;
    }

    /** The middle line is tried, since it is no title or heading. */
    private void requireSameGames(List<TableTop> likely, boolean plain) throws IOException {
        int line = List.copyOf(pieces.keySet()).get(pieces.size() / 2);
        List<Reading> games = (plain
                        ? Stream.ofNullable(pieces.get(line))
                        : likely.get(0).candidatesIn(line))
                .map(reader::read)
                .toList();
        if (likely.stream()
                .flatMap(table -> table.candidatesIn(line))
                .map(reader::read)
                .anyMatch(game -> !games.contains(game))) {
            throw new IOException(
                    "It may be a table, but it is not clear what parts its cells. Give it a heading with the games under moves, or write each game unbroken, as 4453.");
        }
    }

    private List<TableTop> tables(Function<Separator, Optional<TableTop>> form) {
        return Stream.of(Separator.values())
                .flatMap(separator -> form.apply(separator).stream())
                .toList();
    }

    /** Anything but a game may stand above such a heading. Words that only spaces part are as likely a title. */
    private Optional<TableTop> underKnownHeading(Separator separator) {
        int firstGame = firstLine(Reading.Found.class::isInstance);
        List<String> names = separator == Separator.SPACES ? List.of() : Columns.NAMES;
        List<Row> rows = rows(separator);
        return rows.stream()
                .filter(row -> row.line() <= firstGame && !row.cells().get(0).startsWith("# "))
                .filter(row -> row.cells().stream()
                        .map(TableTop::plain)
                        .anyMatch(name -> isWanted(name) || (row.cells().size() > 1 && names.contains(name))))
                .findFirst()
                .map(heading -> TableTop.headed(separator, rows.subList(rows.indexOf(heading), rows.size())));
    }

    /** Rows that are nearly all as wide. */
    private Optional<TableTop> even(Separator separator) {
        List<Row> rows = rows(separator).stream()
                .filter(row -> !row.mayBeComment() || row.cells().get(0).equals("#"))
                .toList();
        int width = rows.isEmpty() ? 0 : rows.get(rows.size() / 2).cells().size();
        int belowWords = firstLine(reading -> !reading.equals(new Refusal(Cause.NO_GAME, 0, "")));
        int skipped = 0;
        while (rows.size() > 1 && rows.get(0).line() < belowWords && opensWithTitle(rows, width)) {
            skipped = rows.get(0).line();
            rows = rows.subList(1, rows.size());
        }
        if (width < 2
                || rows.stream().filter(row -> row.cells().size() != width).count() > (rows.size() + 6) / 10) {
            return Optional.empty();
        }
        return Optional.of(
                rows.get(0).cells().size() == width && opensWithHeading(rows)
                        ? TableTop.headed(separator, rows)
                        : new TableTop(separator, skipped, numbers(1, width), rows));
    }

    /** With a negative score, such lines are a test set of first moves. */
    private boolean areNumbered(boolean inTable) {
        List<String> starts = pieces.values().stream()
                .map(piece -> (inTable ? piece + "," : piece).replaceFirst("^(\\d+)[ \t,;\"][^-]*$|.+", "$1"))
                .toList();
        return starts.size() > 1
                && List.of(numbers(0, starts.size()), numbers(1, starts.size())).contains(starts);
    }

    private int firstLine(Predicate<Reading> test) {
        return pieces.entrySet().stream()
                .filter(piece -> test.test(reader.read(piece.getValue())))
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(Integer.MAX_VALUE);
    }

    /** A number is a column's place, and no name. */
    private boolean isWanted(String name) {
        return !name.matches("\\d+")
                && wanted.map(TableTop::plain).filter(name::equals).isPresent();
    }

    /** A game that breaks a rule is a game still. */
    private static boolean isNoGame(Reading reading) {
        return reading instanceof Refusal refusal
                && (refusal.move() == 0
                        || refusal.cause() == Cause.NOT_A_COLUMN
                        || refusal.cause() == Cause.ZERO_AND_SEVEN);
    }

    /** A spreadsheet pads one with empty cells. */
    private static boolean opensWithTitle(List<Row> rows, int width) {
        List<String> cells = rows.get(0).cells();
        return cells.size() != width
                || cells.stream().skip(1).allMatch(String::isEmpty)
                || opensWithHeading(rows.subList(1, rows.size()));
    }

    /** Names, or the numbers that pandas gives for want of names. A name may be a game in letters, unless the cell below is too. */
    private static boolean opensWithHeading(List<Row> rows) {
        List<String> cells = rows.get(0).cells();
        List<String> below = rows.get(Math.min(1, rows.size() - 1)).cells();
        return rows.size() > 1
                && (Set.copyOf(cells).size() >= Position.CELLS
                        || (cells.get(0).isEmpty()
                                && cells.subList(1, cells.size()).equals(numbers(0, cells.size() - 1)))
                        || IntStream.range(0, Math.min(cells.size(), below.size()))
                                .noneMatch(i -> cells.get(i).matches("-?\\d.*")
                                        || (isLettered(cells.get(i)) && isLettered(below.get(i)))));
    }

    private static boolean isLettered(String cell) {
        return cell.matches("(?s)\\D.*") && Notation.read(cell) instanceof Reading.Found;
    }

    private static List<String> numbers(int first, int count) {
        return IntStream.range(first, first + count).mapToObj(Integer::toString).toList();
    }

    private List<Row> rows(Separator separator) {
        List<Row> rows = new ArrayList<>();
        try {
            separator.split(new StringReader(top), rows::add);
        } catch (IOException openQuote) {
            // The top may end inside a cell. If it does not, the quote is named when the whole table is read.
        }
        return rows;
    }
}
