package fourinarow.engine.coach;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Proof.Idea;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.WinningLine;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.slate.Slate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Names what a {@link Proof} ends in, and finds its threats. The slate stands after the proof's moves. */
final class Finishes {
    private Finishes() {}

    /** For {@link Moves} that win now. */
    static Proof atOnce(Slate slate, Side side, int wins) {
        return Proof.four(side, holes(slate, side, wins), Moves.in(wins));
    }

    /** For threats that cannot be met. */
    static Proof byThreats(Slate slate, Side side, List<Move> moves, int effort) {
        int wins = slate.wins(side);
        List<Hole> threats = holes(slate, side, wins);
        Idea idea =
                wins > Moves.DROPS ? Idea.POP_THREAT : threats.size() > 1 ? Idea.DOUBLE_THREAT : Idea.STACKED_THREATS;
        if (idea == Idea.STACKED_THREATS) {
            threats.add(new Hole(threats.get(0).column(), threats.get(0).row() + 1));
        }
        return new Proof(idea, side, moves, threats, Moves.in(wins), effort, Optional.empty());
    }

    static Proof byPlan(Slate slate, Side side, List<Move> moves, int effort, Plan plan) {
        List<Hole> lacking = new ArrayList<>(plan.line().map(WinningLine::holes).orElse(List.of()));
        lacking.retainAll(plan.claimed());
        List<Hole> waiting = new ArrayList<>(lacking);
        waiting.removeIf(hole -> !slate.isThreat(side, hole.column(), hole.row()));
        Idea idea = lacking.isEmpty() ? Idea.SHUT_OUT : waiting.isEmpty() ? Idea.ANSWER_ON_TOP : Idea.WAITING_THREAT;
        return new Proof(
                idea, side, moves, waiting.isEmpty() ? lacking : waiting, List.of(), effort, Optional.of(plan));
    }

    /** For each of the moves, the lowest hole in which it completes a line of the side. */
    static List<Hole> holes(Slate slate, Side side, int moves) {
        List<Hole> holes = new ArrayList<>();
        for (Move move : Moves.in(moves)) {
            int column = move.column();
            holes.add(new Hole(
                    column,
                    move.isPop()
                            ? Integer.numberOfTrailingZeros(slate.linesAfterPop(side, column))
                            : slate.height(column)));
        }
        return holes;
    }
}
