package fourinarow.engine.coach;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.slate.Moves;
import java.util.HashSet;
import java.util.List;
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
    boolean allFail(Board start, Proof proof, int quiet) {
        if (proof.moves().isEmpty()) {
            return !proof.wins().isEmpty() && proof.wins().stream().allMatch(start::wins);
        }
        Move first = proof.firstMove();
        Board moved = start.play(first);
        int quietLeft = isQuiet(start, first) ? quiet - 1 : quiet;
        if (quietLeft < 0 || moved.isOver()) {
            return quietLeft >= 0 && isEnough(moved);
        } else if (proof.moves().size() == 1 && proof.plan().isPresent()) {
            return allFail(moved, proof.plan().get(), new HashSet<>());
        }
        return moved.legalMoves().stream().map(moved::play).allMatch(next -> fails(next, quietLeft));
    }

    /** The rule as the player is told it, and not {@link Plan#answer}, which must agree. */
    boolean allFail(Board board, Plan plan, Set<Board> seen) {
        if (board.isOver() || !seen.add(board)) {
            return !board.isOver() || isEnough(board);
        }
        for (Move move : board.legalMoves()) {
            Hole disc = board.landing(move.column()).orElseThrow();
            Board next = board.play(move);
            if (next.isOver()) {
                return isEnough(next);
            }
            int twin = plan.twins().indexOf(disc);
            Hole answer = twin < 0
                    ? new Hole(disc.column(), disc.row() + 1)
                    : plan.twins().get(twin % 2 == 0 ? twin + 1 : twin - 1);
            boolean asDrawn = next.landing(answer.column()).equals(Optional.of(answer))
                    && (twin >= 0 || plan.claimed().contains(answer));
            if (!canWin(next) && !(asDrawn && allFail(next.play(Move.drop(answer.column())), plan, seen))) {
                return false;
            }
        }
        return true;
    }

    private boolean fails(Board replied, int quiet) {
        if (replied.isOver()) {
            return isEnough(replied);
        }
        Prover prover = new Prover(replied, side, quiet);
        return prover.win()
                .or(() -> drawWillDo ? prover.draw(Moves.ALL) : Optional.empty())
                .filter(proof -> allFail(replied, proof, quiet))
                .isPresent();
    }

    private boolean isEnough(Board end) {
        return end.outcome().orElseThrow().winner().map(side::equals).orElse(drawWillDo);
    }

    private static boolean isQuiet(Board board, Move move) {
        return !canWin(board.play(move).passed()) && !waysOut(board).equals(List.of(move));
    }

    static boolean canWin(Board board) {
        return board.legalMoves().stream().anyMatch(board::wins);
    }

    /** The moves that do not lose at once. */
    static List<Move> waysOut(Board board) {
        Optional<Outcome> lost = Optional.of(Outcome.winFor(board.toMove().other()));
        return board.legalMoves().stream()
                .filter(move -> !board.play(move).outcome().equals(lost) && !canWin(board.play(move)))
                .toList();
    }
}
