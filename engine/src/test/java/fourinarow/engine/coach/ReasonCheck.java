package fourinarow.engine.coach;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.ask.Reason;
import fourinarow.engine.ask.Reason.Effect;
import fourinarow.engine.ask.Reason.Idea;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import fourinarow.engine.solver.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks what a reason says about the last move of a game, by the rules and the solver alone. */
record ReasonCheck(Solver solver, Game game, Reason reason) {
    void verify() {
        Position before = game.first(game.length() - 1).position();
        Position after = game.position();
        Cell disc = game.latest().orElseThrow();
        boolean own = List.of(Effect.MAKES, Effect.MISSES, Effect.GIVES_UP).contains(reason.effect());
        check(reason.side() == (own ? before.toMove() : after.toMove()));
        switch (reason.effect()) {
            case MAKES -> {
                check(solver.solve(before, disc.column()).isWin());
                check(reason.moves().isEmpty() || reason.moves().get(0).equals(disc));
                verifyWin(before);
            }
            case MISSES -> {
                check(solver.solve(before, disc.column()).compareTo(solver.solve(before)) < 0);
                verifyWin(before);
            }
            case ALLOWS -> verifyWin(after);
            case PLAYS_UNDER, GIVES_UP -> {
                check(reason.threats().equals(List.of(new Cell(disc.column(), disc.row() + 1))));
                check(before.threats(reason.side()).containsAll(reason.threats()));
                check(solver.solve(before, disc.column()).compareTo(solver.solve(before)) < 0);
            }
            case STOPS -> verifyStopped(before, after, disc);
        }
    }

    private void verifyStopped(Position before, Position after, Cell disc) {
        long discs = before.discs(reason.side());
        long occupied = before.occupied();
        for (int i = 0; i < reason.moves().size(); i++) {
            long cell = reason.moves().get(i).bit();
            check((cell & Bits.playable(occupied)) != 0);
            discs |= i % 2 == 0 ? cell : 0;
            occupied |= cell;
        }
        check(Cell.in(Bits.threats(discs, occupied)).containsAll(reason.threats()));
        if (reason.idea() == Idea.FOUR) {
            check(reason.threats().equals(List.of(disc)));
        } else {
            Score left = solver.solve(after);
            check(!left.isWin() || left.distance(after) > 2);
        }
    }

    private void verifyWin(Position start) {
        Position position = start;
        check(solver.solve(start).isWin());
        for (int i = 0; i < reason.moves().size(); i++) {
            Cell cell = reason.moves().get(i);
            check(position.landing(cell.column()).orElseThrow().equals(cell));
            if (i % 2 == 0) {
                check(solver.solve(position, cell.column()).isWin());
            } else if (reason.idea() == Idea.LATER_THREAT) {
                check(solver.solve(position, cell.column()).equals(solver.solve(position)));
            } else if (reason.idea() != Idea.TRAP || i > 1) {
                check(Tactics.blocks(position).equals(List.of(cell.column())));
            }
            position = position.play(cell.column());
        }
        check(position.threats(reason.side()).containsAll(reason.threats()));
        Cell first = reason.threats().get(0);
        switch (reason.idea()) {
            case FOUR -> check(Tactics.wins(position).contains(first.column()));
            case DOUBLE_THREAT -> check(Tactics.blocks(position).size() >= 2 && losesInOne(position));
            case STACKED_THREATS -> check(reason.threats().equals(Cell.in(first.bit() * 3)));
            case FORCING_SEQUENCE -> check(losesInOne(position));
            case TRAP -> {
                Column bait = reason.moves().get(0).column();
                check(losesInOne(position));
                check(solver.solve(start, bait).distance(start)
                        <= (reason.moves().size() + 3) / 2);
            }
            case WAITING_THREAT, LATER_THREAT -> {
                check(reason.moves().size() <= 1 == (reason.idea() == Idea.WAITING_THREAT));
                // A move that keeps a threat which is there already may be slower than the best.
                boolean kept = reason.moves().isEmpty() && reason.effect() != Effect.ALLOWS;
                Position from = position;
                check(
                        kept
                                ? from.legalMoves().stream().anyMatch(column -> endsUnder(from.play(column), first))
                                : endsUnder(from, first));
            }
        }
    }

    /** Whether best play can end with the loser, who has nothing to block, having to play under the threat. */
    private boolean endsUnder(Position start, Cell threat) {
        return new Lines(solver, reason.side(), threat).reach(start);
    }

    private boolean losesInOne(Position position) {
        Score score = solver.solve(position);
        return score.isLoss() && score.distance(position) == 1;
    }

    private void check(boolean holds) {
        assertThat(holds).as("%s after %s", reason, game).isTrue();
    }

    private record Lines(Solver solver, Side winner, Cell threat, Set<Position> seen) {
        Lines(Solver solver, Side winner, Cell threat) {
            this(solver, winner, threat, new HashSet<>());
        }

        boolean reach(Position position) {
            if (position.isOver() || position.at(threat).isPresent() || !seen.add(position)) {
                return false;
            }
            if (position.toMove() != winner
                    && Tactics.notUnderThreat(position).isEmpty()
                    && Tactics.wins(position).isEmpty()) {
                return position.height(threat.column()) == threat.row() - 2;
            }
            Score best = solver.solve(position);
            return position.legalMoves().stream()
                    .anyMatch(column -> solver.solve(position, column).equals(best) && reach(position.play(column)));
        }
    }
}
