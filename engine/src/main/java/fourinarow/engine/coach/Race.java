package fourinarow.engine.coach;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Columns compared by their chances. Those that fall behind drop out, so that most replays go to the close ones. */
final class Race {
    private final Map<Column, Replays> replays = new EnumMap<>(Column.class);
    private final List<Column> running = new ArrayList<>(Column.CENTRE_FIRST);

    /** Of at least one column. */
    Race(Position position, List<Column> columns, Replays.Purpose purpose) {
        running.retainAll(columns);
        running.forEach(column -> replays.put(column, new Replays(position.play(column), purpose)));
    }

    /** Brings each column up to {@code count} replays, and drops those more than {@code margin} points behind. */
    Race lap(int count, int margin) {
        if (running.size() > 1) {
            running.forEach(column -> replays(column).play(count));
            int least = replays(leader()).points() - margin;
            running.removeIf(column -> replays(column).points() < least);
        }
        return this;
    }

    /** Of equals, the most central. */
    Column leader() {
        return running.size() == 1
                ? running.get(0)
                : Collections.max(
                        running,
                        Comparator.comparingInt(column -> replays(column).points()));
    }

    /** From the left. */
    List<Column> running() {
        List<Column> columns = new ArrayList<>(Column.ALL);
        columns.retainAll(running);
        return columns;
    }

    private Replays replays(Column column) {
        return Objects.requireNonNull(replays.get(column));
    }
}
