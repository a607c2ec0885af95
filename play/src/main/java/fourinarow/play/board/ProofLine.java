package fourinarow.play.board;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.opponent.Tactics;
import java.util.ArrayList;
import java.util.List;

/** The discs that show a reason, up to where its point is made. They follow from the reason and the rules alone. */
public final class ProofLine {
    /** More numbers than this are no longer a count that a player would make. */
    private static final int LONGEST_COUNT = 12;

    private ProofLine() {}

    /** The board on which the reason for a game's last move is drawn. */
    public static Game start(Game game, Reason reason) {
        return reason.effect().followsMove() ? game : game.first(game.length() - 1);
    }

    /** The game after the proof's own moves. A win that was stopped never comes about, and has none. */
    public static Game afterMoves(Game game, Reason reason) {
        return reason.effect() == Effect.STOPS
                ? game
                : playing(start(game, reason), reason.proof().moves());
    }

    /** Up to the four in a row, or to where a plan takes over that is too long to count out. */
    public static Game of(Game game, Reason reason) {
        Game line = afterMoves(game, reason);
        Proof proof = reason.proof();
        if (reason.effect() == Effect.STOPS) {
            return line;
        } else if (proof.plan().isPresent()) {
            List<Cell> count = count(game, reason);
            return count.isEmpty() ? line : finished(playing(line, count));
        }
        // The defender blocks one threat, or else the four is made at once.
        Game next = line.play(
                proof.moves().isEmpty()
                        ? proof.threats().get(0).column()
                        : Tactics.blocks(line.position()).get(0));
        return proof.moves().isEmpty() ? next : finished(next);
    }

    /** The last safe cells of a waiting threat, in turn from the defender's, and then the one under it. Empty if they are many. */
    public static List<Cell> count(Game game, Reason reason) {
        if (reason.proof().idea() != Proof.Idea.WAITING_THREAT) {
            return List.of();
        }
        Plan plan = reason.proof().plan().orElseThrow();
        Game line = afterMoves(game, reason);
        List<Cell> cells = new ArrayList<>();
        while (reason.proof().moves().size() + cells.size() < LONGEST_COUNT
                && !line.position().isOver()
                && Tactics.blocks(line.position()).isEmpty()) {
            List<Column> safe = Tactics.notUnderThreat(line.position());
            line = line.play(safe.isEmpty() ? reason.proof().threats().get(0).column() : safe.get(0));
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
    public static List<Line> lines(Game game, Reason reason) {
        Proof proof = reason.proof();
        if (proof.plan().isPresent()) {
            return proof.plan().get().line().map(List::of).orElse(List.of());
        }
        long discs = start(game, reason).position().discs(proof.side());
        for (int i = 0; i < proof.moves().size(); i += 2) {
            discs |= proof.moves().get(i).bit();
        }
        List<Line> lines = new ArrayList<>();
        for (Cell threat : proof.threats()) {
            lines.addAll(Line.in(discs | threat.bit()));
        }
        return lines;
    }

    private static Game playing(Game game, List<Cell> cells) {
        Game line = game;
        for (Cell cell : cells) {
            line = line.play(cell.column());
        }
        return line;
    }

    private static Game finished(Game game) {
        return game.play(Tactics.wins(game.position()).get(0));
    }
}
