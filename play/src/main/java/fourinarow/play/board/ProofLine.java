package fourinarow.play.board;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import java.util.ArrayList;
import java.util.List;

/** The discs that show a reason, up to where its point is made. They follow from the reason and the rules alone. */
public final class ProofLine {
    /** More numbers than this are no longer a count that a player would make. */
    private static final int LONGEST_COUNT = 12;

    private ProofLine() {}

    /** The board on which the reason for a game's last move is drawn. */
    public static Replay start(Replay game, Reason reason) {
        return reason.effect().followsMove() ? game : game.first(game.length() - 1);
    }

    /** The game after the proof's own moves. A win that was stopped never comes about, and has none. */
    public static Replay afterMoves(Replay game, Reason reason) {
        return reason.effect() == Effect.STOPS
                ? game
                : playing(start(game, reason), reason.proof().moves());
    }

    /** Up to the winning line, or to where a plan takes over that is too long to count out. */
    public static Replay of(Replay game, Reason reason) {
        Replay line = afterMoves(game, reason);
        Proof proof = reason.proof();
        if (reason.effect() == Effect.STOPS || line.isOver()) {
            return line;
        } else if (proof.plan().isPresent()) {
            List<Hole> count = count(game, reason);
            return count.isEmpty()
                    ? line
                    : finished(playing(line, count.stream().map(Hole::drop).toList()));
        }
        if (proof.moves().isEmpty()) {
            return line.play(
                    proof.wins().isEmpty()
                            ? proof.threats().get(0).drop()
                            : proof.wins().get(0));
        }
        return finished(line.play(Tactics.lastStand(line.board())));
    }

    /** The last safe cells of a waiting threat, in turn from the defender's, and then the one under it. Empty if they are many. */
    public static List<Hole> count(Replay game, Reason reason) {
        if (reason.proof().idea() != Proof.Idea.WAITING_THREAT) {
            return List.of();
        }
        Plan plan = reason.proof().plan().orElseThrow();
        Replay line = afterMoves(game, reason);
        List<Hole> cells = new ArrayList<>();
        while (reason.proof().moves().size() + cells.size() < LONGEST_COUNT
                && !line.board().isOver()
                && Tactics.blocks(line.board()).isEmpty()) {
            List<Move> safe = Tactics.notUnderThreat(line.board());
            line = line.play(safe.isEmpty() ? reason.proof().threats().get(0).drop() : safe.get(0));
            cells.add(line.latest().orElseThrow());
            if (safe.isEmpty()) {
                return cells;
            }
            line = line.play(plan.answer(line));
            cells.add(line.latest().orElseThrow());
        }
        return List.of();
    }

    /** The lines that a proof's threats complete. */
    public static List<WinningLine> lines(Replay game, Reason reason) {
        Proof proof = reason.proof();
        if (proof.plan().isPresent()) {
            return proof.plan().get().line().map(List::of).orElse(List.of());
        }
        if (reason.effect() == Effect.HANDS_OVER) {
            return game.board().winningLines();
        }
        Board position = after(game, reason, proof.moves().size());
        List<WinningLine> lines = new ArrayList<>();
        for (Hole threat : proof.threats()) {
            if (position.at(threat).isEmpty()) {
                lines.addAll(Completions.completedBy(position, proof.side(), threat));
            }
        }
        proof.wins().stream()
                .filter(Move::isPop)
                .forEach(pop -> lines.addAll(Completions.madeBy(position, proof.side(), pop)));
        return lines;
    }

    /** The board after the first of a proof's moves. For a win that was stopped, its owner has a free move. */
    public static Board after(Replay game, Reason reason, int moves) {
        Board position = start(game, reason).board();
        position = position.toMove() == reason.proof().side() ? position : position.passed();
        for (Move move : reason.proof().moves().subList(0, moves)) {
            position = position.play(move);
        }
        return position;
    }

    private static Replay playing(Replay game, List<Move> moves) {
        Replay line = game;
        for (Move move : moves) {
            line = line.play(move);
        }
        return line;
    }

    private static Replay finished(Replay game) {
        return game.isOver() ? game : game.play(Tactics.wins(game.board()).get(0));
    }
}
