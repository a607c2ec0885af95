package fourinarow.app.input;

import fourinarow.app.input.Separator.Row;
import fourinarow.app.terminal.Quote;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Position;
import fourinarow.engine.notation.Columns;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The top of a table, from which the columns with the games are chosen.
 *
 * @param skipped the line of its heading or last title, or 0
 * @param heading 1, 2 and so on, if it has none
 */
record TableTop(Separator separator, int skipped, List<String> heading, List<Row> rows) {
    private static final int MOST_LISTED = 20;

    static TableTop headed(Separator separator, List<Row> rows) {
        return new TableTop(separator, rows.get(0).line(), rows.get(0).cells(), rows.subList(1, rows.size()));
    }

    /** A name as it is compared. */
    static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace('\u00a0', ' ').strip();
    }

    /** Words that only spaces part are as likely a title, and so settle nothing. */
    boolean isSurelyHeaded() {
        return separator != Separator.SPACES && !heading.get(0).equals("1");
    }

    Columns columns() {
        return new Columns(
                heading.stream()
                        .map(name -> !isSurelyHeaded() && Columns.NAMES.contains(plain(name)) ? "" : name)
                        .toList(),
                rows.stream().filter(row -> !row.mayBeComment()).map(Row::cells).toList());
    }

    /** The cells of one line that are in columns which could be games. */
    Stream<String> candidatesIn(int line) {
        return rows.stream()
                .filter(row -> row.line() == line)
                .flatMap(row -> columns().candidates().stream()
                        .flatMap(column -> Columns.cell(row.cells(), column, heading.size()).stream()));
    }

    Table choose(Optional<String> wanted, boolean toldWhoBegan) throws IOException {
        List<String> names = heading.stream().map(TableTop::plain).toList();
        if (wanted.isPresent()) {
            List<Integer> found = where(column -> names.get(column).equals(plain(wanted.get())));
            return withGames(
                    Stream.concat(found.stream(), where(column -> wanted.get().equals("" + (column + 1))).stream())
                            .findFirst()
                            .orElseThrow(() -> new IOException(
                                    "It has no column " + wanted.get() + ", only: " + listed(where(column -> true)))),
                    false);
        }
        Columns columns = columns();
        Optional<Integer> games = columns.games();
        List<Integer> candidates = columns.candidates();
        boolean named = games.isPresent() && isSurelyHeaded() && Columns.NAMES.contains(names.get(games.get()));
        List<Integer> boards = where(this::startsBoard);
        boards = boards.size() == 1
                ? boards
                : where(column -> startsBoard(column) && names.get(column).matches("a1|(\\D+0*[01]){1,2}|0"));
        if (!named && !boards.isEmpty()) {
            return withBoards(boards.get(0), toldWhoBegan);
        } else if (games.isPresent()) {
            return withGames(games.get(), !named || !(candidates.isEmpty() || candidates.contains(games.get())));
        }
        throw new IOException(
                candidates.size() > 1
                        ? "It is a table, and several columns could be the games. Name one with --column: "
                                + listed(candidates)
                        : "It is a table, but no column is clearly the games. Each game needs one cell, such as 4453. If a column has those, name it with --column: "
                                + listed(where(column -> true)));
    }

    private Table withGames(int column, boolean assumed) {
        String note = "The games were taken from column " + heading.get(column) + ". --column NAME chooses another.";
        return new Table(
                this, row -> Columns.cell(row, column, heading.size()), assumed ? Optional.of(note) : Optional.empty());
    }

    /** Cells that are headed a1, a2 … come column by column, and the data sets disagree on who is 1. */
    private Table withBoards(int start, boolean toldWhoBegan) throws IOException {
        boolean byColumns = heading.get(start + 1).equalsIgnoreCase("a2");
        if (byColumns && !toldWhoBegan && first(start).matches("-?\\d.*")) {
            throw new IOException(
                    "Its discs are numbers, and it does not say who began. Give --first x if 1 did, or --first o if 2 did.");
        }
        int group = byColumns ? Cell.ROWS : Position.CELLS / Cell.ROWS;
        return new Table(
                this,
                row -> Columns.cell(row, start + Position.CELLS - 1, heading.size())
                        .map(last -> IntStream.iterate(start, at -> at < start + Position.CELLS, at -> at + group)
                                .mapToObj(at -> row.subList(at, at + group))
                                .toList()
                                .toString()),
                Optional.empty());
    }

    private boolean startsBoard(int column) {
        return IntStream.range(column, column + Position.CELLS)
                .allMatch(cell -> first(cell).matches("-?[012](\\.0*)?|\\D"));
    }

    private String first(int column) {
        return rows.isEmpty() || column >= rows.get(0).cells().size()
                ? ""
                : rows.get(0).cells().get(column);
    }

    private List<Integer> where(IntPredicate test) {
        return IntStream.range(0, heading.size()).filter(test).boxed().toList();
    }

    /** Each with its first value. */
    private String listed(List<Integer> columns) {
        return columns.stream()
                .limit(MOST_LISTED)
                .map(column -> Quote.of(heading.get(column)) + " (" + Quote.of(first(column)) + ")")
                .collect(Collectors.joining(", ", "", columns.size() > MOST_LISTED ? " and more." : "."));
    }
}
