package fourinarow.engine.notation;

import fourinarow.engine.game.Position;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Which column of a table holds the games, by its heading and its first rows. Columns count from 0. */
public final class Columns {
    /** The headings that are known to stand over games. */
    public static final List<String> NAMES = List.of("moves", "sequence", "position", "pos", "board");

    /** Only so many are looked through, which bounds the time and memory that an endless heading takes. */
    private static final int MOST_COLUMNS = 256;

    /** A cell, and the number of moves that it is, or -1. */
    private record Value(String text, int moves) {
        static Value of(String cell) {
            PositionReader reader = new PositionReader(Conventions.UNKNOWN);
            reader.survey(cell);
            Reading reading = reader.read(cell);
            String text = Text.whole(Text.plain(cell));
            boolean rounded = reading instanceof Refusal refusal && refusal.cause() == Refusal.Cause.ROUNDED;
            return new Value(
                    text,
                    reading instanceof Reading.Found found ? found.game().length() : rounded ? text.length() : -1);
        }

        /** Or -1. */
        int number() {
            return Text.isNumber(text) && text.length() < 10 ? Integer.parseInt(text) : -1;
        }

        boolean isSmall() {
            return Text.isNumberUpTo(text, Position.CELLS);
        }

        /** A score, a date or a result such as 1-0 is legal by chance. */
        boolean looksLikeGame() {
            return Text.isNumber(text) ? moves > 0 && !Prose.isSmallOrDate(text) : moves > 2;
        }
    }

    private final List<String> names;
    private final List<List<Value>> values;
    private final int rows;

    /** Where there is no heading, any other names will do. */
    public Columns(List<String> heading, List<List<String>> rows) {
        names = heading.stream().limit(MOST_COLUMNS).map(Text::plain).toList();
        values = IntStream.range(0, names.size())
                .mapToObj(column -> rows.stream()
                        .map(row -> Value.of(column < row.size() ? row.get(column) : ""))
                        .toList())
                .toList();
        this.rows = rows.size();
    }

    /** A row's cell in that column; empty if it is blank, or if a cell too many or too few may have moved it. */
    public static Optional<String> cell(List<String> row, int column, int width) {
        boolean fits = column < row.size()
                && row.stream().skip(width).allMatch(cell -> cell.trim().isEmpty());
        return Optional.of(fits ? row.get(column).trim() : "")
                .filter(cell -> !cell.isEmpty() && (row.size() >= width || !Prose.isSmallOrDate(cell)));
    }

    /** The one column that a known heading settles, or else the only one that could be games. */
    public Optional<Integer> games() {
        List<Integer> likely = candidates();
        List<Integer> found = where(column -> NAMES.contains(names.get(column)) && !isCountOrRank(column));
        if (found.size() > 1) {
            found = found.stream().filter(likely::contains).toList();
        } else if (found.isEmpty() && likely.size() == 1 && needsNoHeading(likely.get(0))) {
            found = likely;
        }
        return found.size() == 1 && !mayBeCounts(found.get(0)) && (likely.isEmpty() || !numbersRows(found.get(0), 1))
                ? Optional.of(found.get(0))
                : Optional.empty();
    }

    /** The columns that could be games, even with many slips. Row numbers, dates and scores never are. */
    public List<Integer> candidates() {
        return where(column -> !Prose.namesOtherThing(names.get(column))
                && !numbersRows(column, 1)
                && 10 * count(column, Value::looksLikeGame) > rows);
    }

    /** Nearly all games, and no run of ids. */
    private boolean needsNoHeading(int column) {
        long filled = count(column, value -> !value.text.isEmpty());
        return filled - count(column, value -> value.moves >= 0) <= (filled + 7) / 10
                && count(column, value -> value.moves > 2) > 0
                && !numbersRows(column, Integer.MAX_VALUE);
    }

    private boolean numbersRows(int column, int highestStart) {
        List<Value> cells = values.get(column);
        int first = rows > 1 ? cells.get(0).number() : -1;
        return first >= 0
                && first <= highestStart
                && everyRow(row -> cells.get(row).number() == first + row);
    }

    private boolean isCountOrRank(int column) {
        return (rows > 1 && count(column, Value::isSmall) == rows && mayBeCounts(column))
                || values.stream().anyMatch(games -> areLengths(values.get(column), games));
    }

    /** With no game among them, small numbers may be lengths or ranks, unless they are first moves under "moves". */
    private boolean mayBeCounts(int column) {
        boolean firstMoves =
                names.get(column).equals("moves") && 2 * count(column, value -> value.text.length() == 1) > rows;
        return !firstMoves
                && count(column, Value::isSmall) > 0
                && count(column, value -> value.looksLikeGame() || (value.moves > 0 && value.number() < 0)) == 0;
    }

    private boolean areLengths(List<Value> counts, List<Value> games) {
        return games.stream().anyMatch(game -> game.moves > 1)
                && everyRow(row -> games.get(row).moves < 0
                        || games.get(row).moves == counts.get(row).number());
    }

    private long count(int column, Predicate<Value> test) {
        return values.get(column).stream().filter(test).count();
    }

    private boolean everyRow(IntPredicate test) {
        return IntStream.range(0, rows).allMatch(test);
    }

    private List<Integer> where(IntPredicate test) {
        return IntStream.range(0, names.size()).filter(test).boxed().toList();
    }
}
