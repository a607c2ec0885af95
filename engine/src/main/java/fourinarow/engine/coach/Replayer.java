package fourinarow.engine.coach;

import fourinarow.engine.coach.Replays.Replay;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Ordinary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Plays the coach's replays, and keeps them as the solver's table keeps its proofs: asking again gets further, and no
 * answer depends on what is kept. The position and the purpose seed the dice.
 */
public final class Replayer {
    /** Each has dice of its own: the replays by which a column was chosen would flatter it. */
    enum Purpose {
        GRAPH,
        SCREEN,
        SECOND_LOOK,
        CHOOSE,
        MEASURE,
        /** The one that is not Medium's. */
        CONFIRM
    }

    /** What a replayed disc takes from a budget. In JavaScript, an answer then lasts a few seconds at most. */
    private static final int NODES_A_DISC = 6;

    /** Enough for the review of a long game, in a few megabytes. */
    private static final int MOST_KEPT = 30_000;

    private record Seed(Position start, Purpose purpose) {}

    private record Series(Dice dice, List<Replay> played) {}

    private final Map<Seed, Series> kept = new HashMap<>();
    private int keptReplays;
    private long nodesLeft;
    private boolean cutShort;

    /** What {@code work} makes of its replays; empty if the budget did not reach to all of them. */
    <T> Optional<T> within(long nodeBudget, Supplier<T> work) {
        if (keptReplays > MOST_KEPT) {
            kept.clear();
            keptReplays = 0;
        }
        nodesLeft = nodeBudget;
        cutShort = false;
        T result = work.get();
        return cutShort ? Optional.empty() : Optional.of(result);
    }

    /** The first {@code count} for this position and purpose, or fewer once the budget has run out. */
    Replays play(Position start, Purpose purpose, int count) {
        Series series = kept.computeIfAbsent(
                new Seed(start, purpose),
                seed -> new Series(Dice.forMove(purpose.ordinal(), start), new ArrayList<>()));
        while (series.played.size() < count && nodesLeft > 0) {
            Replay replay = replay(start, purpose == Purpose.CONFIRM ? Ordinary.FOX : Ordinary.MEDIUM, series.dice);
            series.played.add(replay);
            keptReplays++;
            nodesLeft -= (long) NODES_A_DISC * replay.moves().size();
        }
        cutShort |= series.played.size() < count;
        return new Replays(start, new ArrayList<>(series.played.subList(0, Math.min(count, series.played.size()))));
    }

    private static Replay replay(Position start, Ordinary player, Dice dice) {
        List<Column> moves = new ArrayList<>();
        Position position = start;
        while (!position.isOver()) {
            Column column = player.move(position, dice);
            moves.add(column);
            position = position.play(column);
        }
        return new Replay(moves, position);
    }
}
