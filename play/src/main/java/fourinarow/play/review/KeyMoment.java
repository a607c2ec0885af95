package fourinarow.play.review;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.JudgedMove;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds the error that was easiest to see and really cost the game.
 *
 * @param side whose errors count; empty for both sides'
 */
public record KeyMoment(Verdicts verdicts, Optional<Side> side) {
    /** The kind that is easiest to avoid, then one that cost the result, then the shortest proof, then the latest. */
    public static final Comparator<JudgedMove> EASIEST_FIRST = Comparator.<JudgedMove, ErrorKind>comparing(
                    move -> move.kind().orElse(ErrorKind.DEEP))
            .thenComparingInt(move -> move.is(ErrorKind.CHANCES) ? -fall(move) : 0)
            .thenComparing(move -> !move.changedResult())
            .thenComparingInt(JudgedMove::effort)
            .thenComparingInt(move -> -move.number());

    /** Final once the {@link #questions} are answered, whatever else is. */
    public Optional<JudgedMove> move() {
        return plainest()
                .or(() -> costly().stream()
                        .filter(move -> move.fall().isPresent() && !wasLetOff(move))
                        .max(Comparator.comparingInt(KeyMoment::fall).thenComparingInt(JudgedMove::number)))
                .or(() -> costly().stream().filter(KeyMoment::canBeLearned).min(EASIEST_FIRST));
    }

    /** The list grows in three steps, each dearer than the last, and stops once no later one could change the move. */
    public List<Question<? extends Optional<?>>> questions() {
        List<JudgedMove> own = verdicts.by(side);
        Collections.reverse(own);
        List<Question<? extends Optional<?>>> questions = new ArrayList<>();

        // 1. Oversights.
        for (JudgedMove move : own) {
            if (move.oversight().isPresent()) {
                questions.addAll(move.questions());
                reply(move).ifPresent(reply -> questions.add(reply.why()));
            }
        }
        if (isOpen(questions) || plainestCostTheResultAs(ErrorKind.OVERSIGHT)) {
            return questions;
        }

        // 2. Tactics that gave up the result.
        for (JudgedMove move : own) {
            questions.add(move.howGood());
            if (move.changedResult()) {
                questions.add(move.why());
                reply(move).ifPresent(reply -> questions.add(reply.why()));
            }
        }
        if (isOpen(questions) || plainestCostTheResultAs(ErrorKind.TACTIC)) {
            return questions;
        }

        // 3. Falls in chances.
        for (JudgedMove move : own) {
            questions.addAll(move.questions());
            reply(move).ifPresent(reply -> questions.add(reply.why()));
        }
        return questions;
    }

    /** Of the first moves that nobody can work out, only one that left the middle column has a rule to go with it. */
    private static boolean canBeLearned(JudgedMove move) {
        return !move.is(ErrorKind.OPENING)
                || move.better().contains(Move.drop(move.game().rules().width() / 2));
    }

    private boolean isOpen(List<Question<? extends Optional<?>>> questions) {
        return verdicts.answers().next(questions).isPresent();
    }

    private boolean plainestCostTheResultAs(ErrorKind kind) {
        return plainest()
                .filter(move -> move.is(kind) && (move.oversight().isPresent() || move.changedResult()))
                .isPresent();
    }

    private Optional<JudgedMove> plainest() {
        return costly().stream()
                .filter(move -> move.effort() <= Proof.PLAIN && !wasLetOff(move))
                .min(EASIEST_FIRST);
    }

    /** The errors that can be taught, and that gave something up: a four, the result or real chances. An unsolved game is not known to have been lost already. */
    private List<JudgedMove> costly() {
        List<JudgedMove> errors = verdicts.errors(side);
        errors.removeIf(move -> move.kind().orElse(ErrorKind.DEEP) == ErrorKind.DEEP
                || !(move.oversight().equals(Optional.of(Oversight.MISSED_WIN))
                        || move.changedResult()
                        || move.isUnsolved()
                        || move.fall().isPresent()));
        return errors;
    }

    /** Whether the opponent passed up the four or the tactic that the move gave them. */
    private boolean wasLetOff(JudgedMove move) {
        return reply(move)
                .flatMap(JudgedMove::explanation)
                .filter(reply -> !reply.reason().map(Reason::effect).equals(Optional.of(Effect.MAKES)))
                .isPresent();
    }

    /** The opponent's next move, if this one gave them a win by threats. */
    private Optional<JudgedMove> reply(JudgedMove move) {
        return move.reason()
                .filter(reason -> reason.effect() == Effect.ALLOWS || reason.effect() == Effect.PLAYS_UNDER)
                .filter(reason -> move.isError()
                        && reason.proof().plan().isEmpty()
                        && reason.proof().isPlain())
                .filter(reason -> move.number() < verdicts.game().length())
                .map(reason -> verdicts.move(move.number() + 1));
    }

    private static int fall(JudgedMove move) {
        return move.fall().map(Chances::fall).orElse(0);
    }
}
