package fourinarow.engine.coach;

import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The simplest reason for the last move of a game. The scores only say which proofs are worth looking for. */
final class Reasons {
    /** A draw that takes more is not worth learning. */
    private static final int QUIET_FOR_A_DRAW = 1;

    /** The most discs that a player follows on a board, unless nearly all of them are forced. */
    private static final int MOST_DISCS = 7;

    private final Position before;
    private final Position after;
    private final Side mover;
    private final Side other;
    private final long disc;

    Reasons(Game game) {
        before = game.first(game.length() - 1).position();
        after = game.position();
        mover = before.toMove();
        other = mover.other();
        disc = game.latest().orElseThrow().bit();
    }

    Reason overlooked(Oversight oversight) {
        return switch (oversight) {
            case MISSED_WIN -> new Reason(Effect.MISSES, Proof.four(mover, fours(before, mover)));
            case MISSED_BLOCK -> new Reason(Effect.ALLOWS, Proof.four(other, fours(before, other)));
            case UNDER_THREAT -> new Reason(Effect.PLAYS_UNDER, Proof.four(other, disc << Bits.UP));
        };
    }

    /** For a move that turns {@code best} into the worse score {@code played}. */
    Optional<Reason> blame(Score best, Score played) {
        List<Reason> reasons = new ArrayList<>();
        proof(after, Bits.BOARD, played.negate()).ifPresent(proof -> reasons.add(new Reason(Effect.ALLOWS, proof)));
        proof(before, Bits.BOARD, best).ifPresent(proof -> reasons.add(new Reason(Effect.MISSES, proof)));
        Optional<Reason> simplest = reasons.stream()
                .min(Comparator.comparingInt(reason -> reason.proof().effort()));
        long ownThreat = (disc << Bits.UP) & Bits.threats(before.discs(mover), before.occupied());
        if (ownThreat != 0
                && simplest.filter(reason -> reason.proof().isPlain()).isEmpty()) {
            return Optional.of(new Reason(Effect.GIVES_UP, Proof.four(mover, ownThreat)));
        }
        return simplest;
    }

    /** For a move that is no error, and scores {@code played} if that is known. */
    Optional<Reason> praise(Optional<Score> played) {
        Optional<Reason> made =
                played.flatMap(score -> proof(before, disc, score)).map(proof -> new Reason(Effect.MAKES, proof));
        if (made.filter(reason -> reason.proof().isPlain()).isPresent()) {
            return made;
        }
        return lostAnyway(played).or(this::stopped).or(() -> made);
    }

    /** For a move that keeps the result, but wins later than {@code best} or loses sooner. */
    Optional<Reason> slower(Score best, Score played) {
        return praise(Optional.of(played))
                .filter(reason -> reason.effect() == Effect.MAKES)
                .or(() -> blame(best, played).filter(reason -> reason.proof().isPlain()));
    }

    private static Optional<Proof> proof(Position position, long cells, Score score) {
        if (score.isLoss()) {
            return Optional.empty();
        }
        Side side = position.toMove();
        return score.isWin()
                ? new Prover(position, side, Prover.MOST_QUIET)
                        .win(cells)
                        .filter(proof -> proof.isPlain() || proof.moves().size() <= MOST_DISCS)
                : new Prover(position, side, QUIET_FOR_A_DRAW).draw(cells).filter(Proof::isPlain);
    }

    private Optional<Reason> lostAnyway(Optional<Score> played) {
        if (after.isOver() || played.filter(Score::isLoss).isEmpty()) {
            return Optional.empty();
        }
        return new Prover(after, other, 1)
                .win(Bits.BOARD)
                .filter(Proof::isPlain)
                .map(proof -> new Reason(Effect.CANNOT_STOP, proof));
    }

    /** A forcing win that the other side would have with a free move, and no longer has after this one. */
    private Optional<Reason> stopped() {
        if ((fours(before, other) & disc) != 0) {
            return Optional.of(new Reason(Effect.STOPS, Proof.four(other, disc)));
        }
        // A threat of one's own only puts theirs off, unless theirs is gone once they have blocked.
        List<Column> blocks = Tactics.blocks(after);
        Position settled = blocks.isEmpty() || after.isOver() ? after : after.play(blocks.get(0));
        if (new Prover(settled, other, 0).tactic().isPresent()) {
            return Optional.empty();
        }
        return new Prover(before, other, 0)
                .tactic()
                .filter(proof -> proof.idea() != Proof.Idea.TRAP)
                .map(proof -> new Reason(Effect.STOPS, proof));
    }

    private static long fours(Position position, Side side) {
        return Attack.fours(position.discs(side), position.occupied());
    }
}
