package fourinarow.play.review;

import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Game;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.ReasonScene;
import fourinarow.play.board.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * "Show why": the reason is drawn, and then played out until its point is made. With no reason, best play is.
 *
 * @param step how many discs have been played out
 * @param running whether the next one drops by itself
 */
public record Refutation(JudgedMove move, int step, boolean running) implements Focus {
    /** All of it; until the engine has answered, only its start. */
    public Game line() {
        return move.explanation().flatMap(known -> move.line()).orElse(drawing().game());
    }

    public Game shown() {
        return line().first(drawing().game().length() + step);
    }

    public int stepsLeft() {
        return line().length() - shown().length();
    }

    /** Stops at either end. */
    Refutation advance(int discs, boolean keepRunning) {
        return new Refutation(move, Math.max(0, step + Math.min(discs, stepsLeft())), keepRunning);
    }

    /** Where best play has come to something that can be seen: the reason for the disc that is showing. */
    Optional<Reason> point() {
        return isAtEndOfBestPlay()
                ? last().reason()
                        .filter(reason -> reason.effect() == Reason.Effect.MAKES
                                && reason.proof().isPlain()
                                && reason.proof().effort() > 0)
                : Optional.empty();
    }

    boolean isAtEndOfBestPlay() {
        return playedReason().isEmpty()
                && step > 0
                && stepsLeft() == 0
                && !shown().position().isOver();
    }

    @Override
    public Scene scene() {
        if (step == 0) {
            return drawing();
        }
        return playedReason()
                .map(reason -> drawing())
                .or(() -> point().map(reason -> ReasonScene.why(shown(), reason)))
                .map(drawn -> drawn.remainingAt(shown()))
                .orElseGet(() -> Scene.of(shown()));
    }

    @Override
    public List<Question<? extends Optional<?>>> wanted() {
        List<Question<? extends Optional<?>>> wanted = new ArrayList<>(List.of(move.howGood(), move.why()));
        if (move.explanation().isPresent() && playedReason().isEmpty()) {
            wanted.addAll(List.of(move.bestPlay(), last().why()));
        }
        return wanted;
    }

    private JudgedMove last() {
        return new JudgedMove(move.line().orElse(move.game()), move.answers());
    }

    private Scene drawing() {
        return move.reason().map(reason -> ReasonScene.why(move.game(), reason)).orElseGet(() -> Scene.of(move.game()));
    }

    /** A win that the move stopped is drawn, but never comes about. */
    private Optional<Reason> playedReason() {
        return move.reason().filter(reason -> reason.effect() != Reason.Effect.STOPS);
    }
}
