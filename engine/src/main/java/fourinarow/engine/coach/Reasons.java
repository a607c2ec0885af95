package fourinarow.engine.coach;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.slate.Slate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The simplest reason for the last move of a game. The forecasts only say which proofs are worth looking for. */
final class Reasons {
    /** A draw that takes more is not worth learning. */
    private static final int QUIET_FOR_A_DRAW = 1;

    /** The most moves that a player follows on a board, unless nearly all of them are forced. */
    private static final int MOST_MOVES = 7;

    private final Board before;
    private final Board after;
    private final Slate start;
    private final Side mover;
    private final Side other;
    private final Move move;
    private final int played;

    Reasons(Replay game) {
        before = game.first(game.length() - 1).board();
        after = game.board();
        start = new Slate(before);
        mover = before.toMove();
        other = mover.other();
        move = game.lastMove().orElseThrow();
        played = Moves.of(move);
    }

    Reason overlooked(Oversight oversight) {
        Slate end = new Slate(after);
        return switch (oversight) {
            case MISSED_WIN -> new Reason(Effect.MISSES, Finishes.atOnce(start, mover, start.wins(mover)));
            case MISSED_BLOCK ->
                new Reason(Effect.ALLOWS, Finishes.atOnce(end, other, start.wins(other) & end.wins(other)));
            case UNDER_THREAT -> new Reason(Effect.PLAYS_UNDER, Finishes.atOnce(end, other, played));
            case CARELESS_POP ->
                after.isOver()
                        ? new Reason(
                                Effect.HANDS_OVER, Proof.four(other, Finishes.holes(start, other, played), List.of()))
                        : new Reason(Effect.ALLOWS, Finishes.atOnce(end, other, end.wins(other)));
        };
    }

    /** For a move that turns {@code best} into the worse {@code forecast}. */
    Optional<Reason> blame(Forecast best, Forecast forecast) {
        List<Reason> reasons = new ArrayList<>();
        proof(after, Moves.ALL, forecast.afterMove()).ifPresent(proof -> reasons.add(new Reason(Effect.ALLOWS, proof)));
        proof(before, Moves.ALL, best).ifPresent(proof -> reasons.add(new Reason(Effect.MISSES, proof)));
        Optional<Reason> simplest = reasons.stream()
                .min(Comparator.comparingInt(reason -> reason.proof().effort()));
        return simplest.filter(reason -> reason.proof().isPlain())
                .or(this::givenUp)
                .or(() -> simplest);
    }

    /** For a move that is no error, with its forecast if that is known. */
    Optional<Reason> praise(Optional<Forecast> forecast) {
        return praise(
                forecast.flatMap(known -> proof(before, played, known)),
                forecast.filter(Forecast::isLoss).isPresent());
    }

    /** The same where no forecast is to be had, so that any proof is worth looking for. */
    Optional<Reason> praiseUnsolved() {
        return praise(win(before, played), true);
    }

    /** For a move that keeps the result, but wins later than {@code best} or loses sooner. */
    Optional<Reason> slower(Forecast best, Forecast forecast) {
        return praise(Optional.of(forecast))
                .filter(reason -> reason.effect() == Effect.MAKES)
                .or(() -> blame(best, forecast).filter(reason -> reason.proof().isPlain()));
    }

    /** A win for the side to move that a player could follow, starting with one of these {@link Moves}. */
    static Optional<Proof> win(Board board, int wanted) {
        return new Prover(board, board.toMove(), Prover.MOST_QUIET)
                .win(wanted)
                .filter(proof -> proof.isPlain() || proof.moves().size() <= MOST_MOVES);
    }

    private static Optional<Proof> proof(Board board, int wanted, Forecast forecast) {
        if (forecast.isLoss()) {
            return Optional.empty();
        }
        return forecast.isWin()
                ? win(board, wanted)
                : new Prover(board, board.toMove(), QUIET_FOR_A_DRAW)
                        .draw(wanted)
                        .filter(Proof::isPlain);
    }

    private Optional<Reason> praise(Optional<Proof> own, boolean mayBeLost) {
        Optional<Reason> made = own.map(proof -> new Reason(Effect.MAKES, proof));
        return made.filter(reason -> reason.proof().isPlain())
                .or(() -> mayBeLost ? lostAnyway() : Optional.empty())
                .or(this::stopped)
                .or(() -> made);
    }

    private Optional<Reason> givenUp() {
        int column = move.column();
        if (!move.isDrop() || !start.isThreat(mover, column, after.height(column))) {
            return Optional.empty();
        }
        Hole threat = new Hole(column, after.height(column));
        return Optional.of(new Reason(Effect.GIVES_UP, Proof.four(mover, List.of(threat), List.of(move))));
    }

    private Optional<Reason> lostAnyway() {
        return new Prover(after, other, 1)
                .win()
                .filter(Proof::isPlain)
                .map(proof -> new Reason(Effect.CANNOT_STOP, proof));
    }

    /** A forcing win that the other side would have with a free move, and no longer has after this one. */
    private Optional<Reason> stopped() {
        int dangers = start.wins(other);
        int met = move.isDrop() ? dangers & played : Tactics.isSafe(before, move) ? dangers : 0;
        if (met != 0) {
            return Optional.of(new Reason(Effect.STOPS, Finishes.atOnce(start, other, met)));
        }
        // A threat of one's own only puts theirs off, unless theirs is gone once they have blocked.
        List<Move> blocks = Tactics.blocks(after);
        Board settled = blocks.isEmpty() ? after : after.play(blocks.get(0));
        if (settled.outcome().flatMap(Outcome::winner).equals(Optional.of(other))
                || new Prover(settled, other, 0).tactic().isPresent()) {
            return Optional.empty();
        }
        return new Prover(before, other, 0)
                .tactic()
                .filter(proof -> proof.idea() != Proof.Idea.TRAP)
                .map(proof -> new Reason(Effect.STOPS, proof));
    }
}
