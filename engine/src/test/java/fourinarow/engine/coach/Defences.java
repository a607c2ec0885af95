package fourinarow.engine.coach;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Plays a proof out against every defence, by the rules alone. */
final class Defences {
    private final Side side;
    private final boolean drawWillDo;

    Defences(Side side, boolean drawWillDo) {
        this.side = side;
        this.drawWillDo = drawWillDo;
    }

    /** With the prover only choosing the attacker's later moves, of which {@code quiet} may be quiet. */
    boolean allFail(Position start, Proof proof, int quiet) {
        if (proof.moves().isEmpty()) {
            return proof.threats().stream().allMatch(cell -> makesFour(start, cell));
        }
        Column first = proof.moves().get(0).column();
        Position moved = start.play(first);
        int quietLeft = isQuiet(start, first) ? quiet - 1 : quiet;
        if (quietLeft < 0) {
            return false;
        } else if (proof.moves().size() == 1 && proof.plan().isPresent()) {
            return allFail(moved, proof.plan().get(), new HashSet<>());
        }
        return moved.legalMoves().stream().map(moved::play).allMatch(next -> fails(next, quietLeft));
    }

    /** The rule as the player is told it, and not {@link Plan#answer}, which must agree. */
    boolean allFail(Position position, Plan plan, Set<Position> seen) {
        if (position.isOver() || !seen.add(position)) {
            return !position.isOver() || isEnough(position);
        }
        for (Column column : position.legalMoves()) {
            Cell disc = position.landing(column).orElseThrow();
            Position next = position.play(column);
            if (next.isOver()) {
                return isEnough(next);
            }
            int twin = plan.twins().indexOf(disc);
            Cell answer =
                    twin < 0 ? new Cell(column, disc.row() + 1) : plan.twins().get(twin % 2 == 0 ? twin + 1 : twin - 1);
            boolean asDrawn = next.landing(answer.column()).equals(Optional.of(answer))
                    && (twin >= 0 || plan.claimed().contains(answer));
            if (!canWin(next) && !(asDrawn && allFail(next.play(answer.column()), plan, seen))) {
                return false;
            }
        }
        return true;
    }

    private boolean fails(Position replied, int quiet) {
        if (replied.isOver()) {
            return isEnough(replied);
        }
        Prover prover = new Prover(replied, side, quiet);
        return prover.win(Bits.BOARD)
                .or(() -> drawWillDo ? prover.draw(Bits.BOARD) : Optional.empty())
                .filter(proof -> allFail(replied, proof, quiet))
                .isPresent();
    }

    private boolean isEnough(Position end) {
        return end.outcome().orElseThrow().winner().map(side::equals).orElse(drawWillDo);
    }

    private boolean isQuiet(Position position, Column column) {
        Position next = position.play(column);
        boolean threatens = next.threats(side).stream().anyMatch(cell -> isPlayable(next, cell));
        return !threatens
                && position.legalMoves().stream().anyMatch(other -> other != column && !canWin(position.play(other)));
    }

    static boolean canWin(Position position) {
        return position.threats(position.toMove()).stream().anyMatch(cell -> makesFour(position, cell));
    }

    static boolean makesFour(Position position, Cell cell) {
        return isPlayable(position, cell)
                && !position.isOver()
                && !position.play(cell.column()).winningLines().isEmpty();
    }

    static boolean isPlayable(Position position, Cell cell) {
        return position.height(cell.column()) == cell.row() - 1;
    }
}
