package fourinarow.engine.notation;

import fourinarow.engine.game.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Which column of a table holds the games, by its heading and its first rows. Columns count from 0. */
public final class Columns {
    /** The headings that are known to stand over games. */
    public static final List<String> NAMES = List.of("moves", "sequence", "position", "pos", "board");

    private static final int SHORTEST_GAME = 7;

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

        /** A score, a date or a result such as 1-0 is legal by chance. */
        boolean looksLikeGame() {
            return Text.isNumber(text) ? moves > 0 && !Prose.isSmallOrDate(text) : moves > 2;
        }
    }

    private final List<String> names;
    private final List<List<Value>> values = new ArrayList<>();

    /** Where there is no heading, any other names will do. */
    public Columns(List<String> heading, List<List<String>> rows) {
        names = heading.stream().map(Text::plain).toList();
        for (int column = 0; column < names.size(); column++) {
            values.add(new ArrayList<>());
            for (List<String> row : rows) {
                values.get(column).add(Value.of(column < row.size() ? row.get(column) : ""));
            }
        }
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
        List<Integer> named = where(column -> NAMES.contains(names.get(column)) && !countsMoves(column));
        if (named.size() > 1) {
            named = named.stream().filter(likely::contains).toList();
        } else if (named.isEmpty() && likely.size() == 1 && isNearlyAllGames(likely.get(0))) {
            named = likely;
        }
        return named.size() == 1 && (likely.isEmpty() || !numbersRows(named.get(0)))
                ? Optional.of(named.get(0))
                : Optional.empty();
    }

    /** The columns that could be games, even with many slips. Row numbers, dates and scores never are. */
    public List<Integer> candidates() {
        return where(column -> !Prose.namesOtherThing(names.get(column))
                && !numbersRows(column)
                && 10 * values.get(column).stream().filter(Value::looksLikeGame).count()
                        > values.get(column).size());
    }

    private boolean isNearlyAllGames(int column) {
        List<Value> filled = values.get(column).stream()
                .filter(value -> !value.text.isEmpty())
                .toList();
        return filled.stream().filter(value -> value.moves < 0).count() <= (filled.size() + 7) / 10
                && filled.stream().anyMatch(value -> value.moves > 2);
    }

    private boolean numbersRows(int column) {
        List<Value> cells = values.get(column);
        int first = !cells.isEmpty() && cells.get(0).text.equals("0") ? 0 : 1;
        return cells.size() > 1 && all(cells, row -> cells.get(row).text.equals(Integer.toString(first + row)));
    }

    /** Whether its values are the lengths of another column's games, or could all be those of finished games. */
    private boolean countsMoves(int column) {
        List<Value> counts = values.get(column);
        boolean finished = counts.size() > 1
                && counts.stream()
                        .allMatch(count -> Text.isNumberUpTo(count.text, Position.CELLS)
                                && Integer.parseInt(count.text) >= SHORTEST_GAME);
        return finished
                || values.stream()
                        .anyMatch(games -> games.stream().anyMatch(game -> game.moves > 1)
                                && all(
                                        games,
                                        row -> games.get(row).moves < 0
                                                || counts.get(row)
                                                        .text
                                                        .equals(Integer.toString(games.get(row).moves))));
    }

    private List<Integer> where(IntPredicate test) {
        return IntStream.range(0, names.size()).filter(test).boxed().toList();
    }

    private static boolean all(List<Value> cells, IntPredicate row) {
        return IntStream.range(0, cells.size()).allMatch(row);
    }
}
