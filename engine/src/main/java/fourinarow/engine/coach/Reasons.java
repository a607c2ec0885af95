package fourinarow.engine.coach;

import fourinarow.engine.ask.Reason;
import fourinarow.engine.ask.Reason.Effect;
import fourinarow.engine.ask.Reason.Idea;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import java.util.List;
import java.util.Optional;

/** The simplest reason that can be proved for one move. */
final class Reasons {
    private final Proofs proofs;
    private final Game before;
    private final Game after;
    private final Position position;
    private final Side mover;
    private final Side other;
    private final long disc;

    /** For the last move of a game. */
    Reasons(Proofs proofs, Game after) {
        this.proofs = proofs;
        this.after = after;
        before = after.first(after.length() - 1);
        position = before.position();
        mover = position.toMove();
        other = mover.other();
        disc = after.latest().orElseThrow().bit();
    }

    /** What is good about the move; its score is empty if it is not known. */
    Optional<Reason> praise(Optional<Score> score) {
        boolean wins = score.filter(Score::isWin).isPresent();
        return new Attack(position, mover)
                .from(disc)
                .map(plan -> plan.as(Effect.MAKES, mover))
                .or(() -> threatAt(disc, other, Effect.STOPS))
                .or(() -> wins ? ending(after, before).map(plan -> plan.as(Effect.MAKES, mover)) : Optional.empty())
                .or(() -> attackStopped().filter(stop -> score.isEmpty() || outlasts(score.get(), stop)));
    }

    /** What is wrong with a move that scores {@code played}, when each of {@code better} keeps {@code best}. */
    Optional<Reason> blame(Score best, Score played, List<Column> better) {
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
                .or(() -> endGame(best, played, better));
    }

    /** A threat that decides the end game, preferring one that can be seen now to one that is built later. */
    private Optional<Reason> endGame(Score best, Score played, List<Column> better) {
        Optional<Reason> found =
                played.isLoss() ? ending(after, after).map(plan -> plan.as(Effect.ALLOWS, other)) : Optional.empty();
        for (Column column : best.isWin() ? better : List.<Column>of()) {
            if (found.isPresent() && found.get().idea() != Idea.LATER_THREAT) {
                break;
            }
            Optional<Reason> missed = ending(before.play(column), before).map(plan -> plan.as(Effect.MISSES, mover));
            if (found.isEmpty()
                    || missed.filter(reason -> reason.idea() != Idea.LATER_THREAT)
                            .isPresent()) {
                found = missed;
            }
        }
        return found;
    }

    /** The plan, told from {@code start}, that wins the line of best play after {@code game}. */
    private Optional<Plan> ending(Game game, Game start) {
        return proofs.bestLine(game).flatMap(line -> Ending.of(line, start.length()));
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
