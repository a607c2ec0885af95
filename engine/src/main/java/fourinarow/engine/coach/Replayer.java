package fourinarow.engine.coach;

import fourinarow.engine.coach.Replays.Run;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.opponent.StandIn;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.slate.Slate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    /** More columns, and pops, make each move dearer. */
    private static final int NODES_A_MOVE_ELSEWHERE = 24;

    /** Enough for the review of a long game, in a few megabytes. */
    private static final int MOST_KEPT = 30_000;

    private record Seed(Board start, List<Board> repeated, Purpose purpose) {}

    private record Series(Dice dice, List<Run> played) {}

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
    Replays play(Board start, Purpose purpose, int count) {
        Series series = kept.computeIfAbsent(
                new Seed(start, start.repeated(), purpose),
                seed -> new Series(Dice.forMove(purpose.ordinal(), start), new ArrayList<>()));
        // Fox looks one move further, so a trick that only Medium falls for fails on it.
        StandIn player = new StandIn(start.rules(), purpose == Purpose.CONFIRM ? Rung.FOX : Rung.PANDA);
        while (series.played.size() < count && nodesLeft > 0) {
            Run run = replay(start, player, series.dice);
            series.played.add(run);
            keptReplays++;
            nodesLeft -= (long) (start.rules().isClassic() ? NODES_A_DISC : NODES_A_MOVE_ELSEWHERE)
                    * run.moves().size();
        }
        cutShort |= series.played.size() < count;
        return new Replays(start, new ArrayList<>(series.played.subList(0, Math.min(count, series.played.size()))));
    }

    /** A game of Pop Out that goes nowhere counts as the draw that repetition would make of it. */
    private static Run replay(Board start, StandIn player, Dice dice) {
        List<Move> moves = new ArrayList<>();
        Slate slate = new Slate(start);
        while (slate.outcome() == null && moves.size() < 2 * start.rules().cells()) {
            Move move = player.move(slate, dice);
            moves.add(move);
            slate.play(Moves.of(move));
        }
        return new Run(moves, Objects.requireNonNullElse(slate.outcome(), Outcome.DRAW));
    }
}
