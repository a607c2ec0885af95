package fourinarow.engine.coach;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.slate.Moves;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Moves compared by their chances. Those that fall behind drop out, so that most replays go to the close ones. */
final class Race {
    private final Replayer replayer;
    private final Board board;
    private final Replayer.Purpose purpose;
    private final List<Move> running;
    private final Map<Move, Integer> points = new HashMap<>();

    /** Of at least one move. */
    Race(Replayer replayer, Board board, List<Move> moves, Replayer.Purpose purpose) {
        this.replayer = replayer;
        this.board = board;
        this.purpose = purpose;
        running = Moves.centreFirst(board);
        running.retainAll(moves);
    }

    /** Brings each move up to {@code count} replays, and drops those more than {@code margin} points behind. */
    Race lap(int count, int margin) {
        if (running.size() > 1) {
            for (Move move : running) {
                points.put(move, replayer.play(board.play(move), purpose, count).points());
            }
            int least = points(leader()) - margin;
            running.removeIf(move -> points(move) < least);
        }
        return this;
    }

    /** Of equals, the most central. */
    Move leader() {
        return Collections.max(running, Comparator.comparingInt(this::points));
    }

    boolean isRunning(Move move) {
        return running.contains(move);
    }

    List<Move> running() {
        return running;
    }

    private int points(Move move) {
        return points.getOrDefault(move, 0);
    }
}
