package fourinarow.engine.coach;

import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Reason.Idea;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import java.util.List;
import java.util.Optional;

/** The simplest reason that can be proved for one move. */
final class Reasons {
    private interface Claim {
        Optional<Plan> prove(Proofs proofs, Position start, Score win, long first);
    }

    private final Proofs proofs;
    private final Game after;
    private final Position position;
    private final Side mover;
    private final Side other;
    private final long disc;

    /** For the last move of a game. */
    Reasons(Proofs proofs, Game after) {
        this.proofs = proofs;
        this.after = after;
        position = after.first(after.length() - 1).position();
        mover = position.toMove();
        other = mover.other();
        disc = after.latest().orElseThrow().bit();
    }

    /** What is good about the move; its score is empty if it is not known. */
    Optional<Reason> praise(Optional<Score> score) {
        return new Attack(position, mover)
                .from(disc)
                .map(plan -> plan.as(Effect.MAKES, mover))
                .or(() -> threatAt(disc, other, Effect.STOPS))
                .or(() -> attackStopped().filter(stop -> score.isEmpty() || outlasts(score.get(), stop)))
                .or(() -> score.filter(Score::isWin).flatMap(this::endGameMade));
    }

    /** What is wrong with a move that scores {@code played}, when {@code best} was to be had. */
    Optional<Reason> blame(Score best, Score played) {
        Optional<Reason> plain = threatAt(Tactics.playable(position), mover, Effect.MISSES)
                .or(() -> threatAt(Tactics.playable(position) & ~disc, other, Effect.ALLOWS))
                .or(() -> threatAt(disc << Bits.UP, other, Effect.PLAYS_UNDER));
        if (plain.isPresent()) {
            return plain;
        }
        if (best.sign() == played.sign()) {
            // Both moves win or both lose, so a reason would have to be about speed, and the scores say that.
            return Optional.empty();
        }
        return attack(after.position(), Effect.ALLOWS)
                .or(() -> attack(position, Effect.MISSES))
                .or(() -> threatAt(disc << Bits.UP, mover, Effect.GIVES_UP))
                .or(() -> endGame(best, played, EndGame::byThreat))
                .or(() -> endGame(best, played, EndGame::byParity));
    }

    private Optional<Reason> endGameMade(Score win) {
        return EndGame.byThreat(proofs, position, win, disc)
                .or(() -> EndGame.byParity(proofs, position, win, disc))
                .map(plan -> plan.as(Effect.MAKES, mover));
    }

    /** The end game that the move loses, or else the one that it fails to win. */
    private Optional<Reason> endGame(Score best, Score played, Claim claim) {
        return Optional.of(played.negate())
                .filter(Score::isWin)
                .flatMap(win -> claim.prove(proofs, after.position(), win, Bits.BOARD))
                .map(plan -> plan.as(Effect.ALLOWS, other))
                .or(() -> Optional.of(best)
                        .filter(Score::isWin)
                        .flatMap(win -> claim.prove(proofs, position, win, Bits.BOARD))
                        .map(plan -> plan.as(Effect.MISSES, mover)));
    }

    /** A forcing win that the other side would have with a free move, and no longer has after this one. */
    private Optional<Reason> attackStopped() {
        if (new Attack(after.position(), other).from(Bits.BOARD).isPresent()) {
            return Optional.empty();
        }
        return new Attack(position, other).forcing(Bits.BOARD).map(plan -> plan.as(Effect.STOPS, other));
    }

    /** Stopping an attack is no merit in a move that loses as soon in some other way. */
    private boolean outlasts(Score score, Reason attack) {
        return !score.isLoss() || score.distance(position) > (attack.moves().size() + 3) / 2;
    }

    private static Optional<Reason> attack(Position position, Effect effect) {
        return new Attack(position, position.toMove()).from(Bits.BOARD).map(plan -> plan.as(effect, position.toMove()));
    }

    private Optional<Reason> threatAt(long cells, Side side, Effect effect) {
        long threats = cells & Tactics.threats(position, side);
        return threats == 0 ? Optional.empty() : Optional.of(new Plan(Idea.FOUR, List.of(), threats).as(effect, side));
    }
}
