package fourinarow.engine.coach;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Columns compared by their chances. Those that fall behind drop out, so that most replays go to the close ones. */
final class Race {
    private final Replayer replayer;
    private final Position position;
    private final Replayer.Purpose purpose;
    private final List<Column> running = new ArrayList<>(Column.CENTRE_FIRST);
    private final int[] points = new int[Column.ALL.size()];

    /** Of at least one column. */
    Race(Replayer replayer, Position position, List<Column> columns, Replayer.Purpose purpose) {
        this.replayer = replayer;
        this.position = position;
        this.purpose = purpose;
        running.retainAll(columns);
    }

    /** Brings each column up to {@code count} replays, and drops those more than {@code margin} points behind. */
    Race lap(int count, int margin) {
        if (running.size() > 1) {
            for (Column column : running) {
                points[column.index()] =
                        replayer.play(position.play(column), purpose, count).points();
            }
            int least = points[leader().index()] - margin;
            running.removeIf(column -> points[column.index()] < least);
        }
        return this;
    }

    /** Of equals, the most central. */
    Column leader() {
        return Collections.max(running, Comparator.comparingInt(column -> points[column.index()]));
    }

    boolean isRunning(Column column) {
        return running.contains(column);
    }
}
