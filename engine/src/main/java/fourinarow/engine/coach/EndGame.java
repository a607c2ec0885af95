package fourinarow.engine.coach;

import fourinarow.engine.advice.Reason.Idea;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Proves which threat decides a won game. One line of best play shows nothing, since the next may end elsewhere. So this
 * walks them all: the winner needs one best move that leads to the threat, and every best defence must lead there too.
 */
final class EndGame {
    private final Proofs proofs;
    private final Side winner;
    private final Idea idea;
    private final long cells;

    /** From each position where the claim holds, the next disc of one line. */
    private final Map<Position, Cell> way = new HashMap<>();

    private final Set<Position> refuted = new HashSet<>();

    private EndGame(Proofs proofs, Side winner, Idea idea, long cells) {
        this.proofs = proofs;
        this.winner = winner;
        this.idea = idea;
        this.cells = cells;
    }

    /** A threat that is on the board after the first move, which is one of {@code first}; {@code score} is a win. */
    static Optional<Plan> byThreat(Proofs proofs, Position start, Score score, long first) {
        Side winner = start.toMove();
        for (Cell move : Cell.in(first & Tactics.playable(start))) {
            long threats = Tactics.threats(start.play(move.column()), winner);
            for (Cell threat : Cell.in(threats)) {
                long above = threats & (threat.bit() << Bits.UP);
                Idea idea = above == 0 ? Idea.WAITING_THREAT : Idea.STACKED_THREATS;
                Optional<Plan> plan = new EndGame(proofs, winner, idea, threat.bit() | above).prove(start, score, move);
                if (plan.isPresent()) {
                    return plan;
                }
            }
        }
        return Optional.empty();
    }

    /** A threat on an odd row, or on an even one, wherever the defence lets it be built. */
    static Optional<Plan> byParity(Proofs proofs, Position start, Score score, long first) {
        Side winner = start.toMove();
        long usual = winner == Side.RED ? Bits.ODD_ROWS : Bits.EVEN_ROWS;
        for (long rows : new long[] {usual, Bits.BOARD ^ usual}) {
            EndGame claim = new EndGame(proofs, winner, Idea.ROW_PARITY, rows);
            for (Cell move : Cell.in(first & Tactics.playable(start))) {
                Optional<Plan> plan = claim.prove(start, score, move);
                if (plan.isPresent()) {
                    return plan;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Plan> prove(Position start, Score score, Cell first) {
        Position position = start.play(first.column());
        if (!proofs.isBest(start, first.column(), score).orElse(false) || !holds(position, score.negate())) {
            return Optional.empty();
        }
        if (idea == Idea.STACKED_THREATS) {
            boolean there = (Tactics.threats(start, winner) & cells) == cells;
            return Optional.of(new Plan(idea, there ? List.of() : List.of(first), cells));
        }
        List<Cell> line = new ArrayList<>(List.of(first));
        for (Cell move = way.get(position); move != null; move = way.get(position)) {
            line.add(move);
            position = position.play(move.column());
        }
        return Optional.of(new Plan(idea, line, line.get(line.size() - 1).bit() << Bits.UP));
    }

    /** False also when the budget has run out. */
    private boolean holds(Position position, Score score) {
        if (!way.containsKey(position) && !refuted.contains(position)) {
            boolean open = (cells & ~position.occupied()) != 0 && !position.isOver() && proofs.affordsStep();
            Optional<Cell> move = !open
                    ? Optional.empty()
                    : position.toMove() == winner ? attack(position, score) : defence(position, score);
            move.ifPresentOrElse(cell -> way.put(position, cell), () -> refuted.add(position));
        }
        return way.containsKey(position);
    }

    private Optional<Cell> attack(Position position, Score score) {
        for (Column column : Column.CENTRE_FIRST) {
            if (position.canPlay(column)
                    && proofs.isBest(position, column, score).orElse(false)
                    && holds(position.play(column), score.negate())) {
                return position.landing(column);
            }
        }
        return Optional.empty();
    }

    private Optional<Cell> defence(Position position, Score score) {
        long safe = Bits.safeMoves(position.occupied(), Bits.threats(position.discs(winner), position.occupied()));
        if (safe == 0) {
            return Cell.in(lastDiscs(position)).stream().findFirst();
        }
        Optional<Cell> shown = Optional.empty();
        for (Cell move : Cell.in(safe)) {
            Optional<Boolean> best = proofs.isBest(position, move.column(), score);
            if (best.isEmpty() || (best.get() && !holds(position.play(move.column()), score.negate()))) {
                return Optional.empty();
            } else if (best.get()) {
                shown = Optional.of(move);
            }
        }
        return shown;
    }

    /** Where a defender with no safe move is made to play by the claimed threats, and not by some other. */
    private long lastDiscs(Position position) {
        long threats = Tactics.threats(position, winner);
        long playable = Tactics.playable(position);
        long blocks = threats & playable;
        long under = playable & ((threats & cells) >>> Bits.UP);
        if (blocks == 0) {
            return under;
        }
        // The one column that must be blocked may itself be under a claimed threat.
        return under & blocks & (idea == Idea.STACKED_THREATS ? cells : Long.bitCount(blocks) == 1 ? blocks : 0);
    }
}
