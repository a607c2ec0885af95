package fourinarow.engine.coach;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Reason.Idea;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.opponent.Tactics;
import fourinarow.engine.solver.Solver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Checks what a reason says about the last move of a game, by the rules and the solver alone. */
final class ReasonCheck {
    private final Solver solver;
    private final Game game;
    private final Reason reason;

    ReasonCheck(Solver solver, Game game, Reason reason) {
        this.solver = solver;
        this.game = game;
        this.reason = reason;
    }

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
        boolean endGame = reason.idea() == Idea.WAITING_THREAT || reason.idea() == Idea.ROW_PARITY;
        Position position = start;
        int freeReplies = 0;
        check(solver.solve(start).isWin());
        for (int i = 0; i < reason.moves().size(); i++) {
            Cell cell = reason.moves().get(i);
            check(position.landing(cell.column()).orElseThrow().equals(cell));
            if (endGame) {
                check(solver.solve(position, cell.column()).equals(solver.solve(position)));
            } else if (i % 2 == 0) {
                check(solver.solve(position, cell.column()).isWin());
            } else if (!Tactics.blocks(position).equals(List.of(cell.column()))) {
                freeReplies++;
            }
            position = position.play(cell.column());
        }
        check(freeReplies == (reason.idea() == Idea.TRAP ? 1 : 0));
        check(position.threats(reason.side()).containsAll(reason.threats()));
        Cell first = reason.threats().get(0);
        switch (reason.idea()) {
            case FOUR -> check(Tactics.wins(position).contains(first.column()));
            case DOUBLE_THREAT -> check(Tactics.blocks(position).size() >= 2 && losesInOne(position));
            case STACKED_THREATS -> {
                check(reason.threats().equals(Cell.in(first.bit() * 3)));
                check(new Endings(reason.threats()::contains, true).allReach(position));
            }
            case FORCING_SEQUENCE -> check(losesInOne(position));
            case TRAP -> {
                Column bait = reason.moves().get(0).column();
                check(losesInOne(position));
                check(solver.solve(start, bait).distance(start)
                        <= (reason.moves().size() + 3) / 2);
            }
            case WAITING_THREAT, ROW_PARITY -> {
                Position begun = start.play(reason.moves().get(0).column());
                boolean waiting = reason.idea() == Idea.WAITING_THREAT;
                check(Tactics.wins(position).equals(List.of(first.column())));
                check(!waiting || begun.threats(reason.side()).contains(first));
                check(new Endings(cell -> waiting ? cell.equals(first) : cell.row() % 2 == first.row() % 2, false)
                        .allReach(begun));
            }
        }
    }

    private boolean losesInOne(Position position) {
        Score score = solver.solve(position);
        return score.isLoss() && score.distance(position) == 1;
    }

    private void check(boolean holds) {
        assertThat(holds).as("%s after %s", reason, game).isTrue();
    }

    /** Whether the winner's best play can make every best defence end under one of the claimed cells. */
    private final class Endings {
        private final Predicate<Cell> claimed;
        private final boolean byBlocking;
        private final Map<Position, Boolean> known = new HashMap<>();

        Endings(Predicate<Cell> claimed, boolean byBlocking) {
            this.claimed = claimed;
            this.byBlocking = byBlocking;
        }

        boolean allReach(Position position) {
            if (!known.containsKey(position)) {
                known.put(position, !position.isOver() && search(position));
            }
            return known.get(position);
        }

        private boolean search(Position position) {
            if (losesInOne(position)) {
                List<Column> blocks = Tactics.blocks(position);
                return position.threats(reason.side()).stream()
                        .filter(claimed)
                        .filter(cell -> byBlocking || blocks.isEmpty() || blocks.equals(List.of(cell.column())))
                        .anyMatch(cell -> position.height(cell.column()) == cell.row() - 2);
            }
            Score best = solver.solve(position);
            Stream<Position> next = position.legalMoves().stream()
                    .filter(column -> solver.solve(position, column).equals(best))
                    .map(position::play);
            return position.toMove() == reason.side() ? next.anyMatch(this::allReach) : next.allMatch(this::allReach);
        }
    }
}
