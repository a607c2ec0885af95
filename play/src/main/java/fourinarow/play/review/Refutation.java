package fourinarow.play.review;

import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Game;
import fourinarow.engine.worker.LineQuestion;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ReasonScene;
import fourinarow.play.board.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * "Show why": the reason is drawn, then played out, and the game goes on to its end with best play.
 *
 * @param step how many discs have been played out
 * @param running whether the next one drops by itself
 */
public record Refutation(JudgedMove move, int step, boolean running) implements Focus {
    /** All of it; until the engine has answered, only its start. */
    public Game line() {
        return lineQuestion().flatMap(move.answers()::to).orElse(drawing().game());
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

    @Override
    public Scene scene() {
        Scene drawing = drawing();
        Game shown = shown();
        if (step == 0) {
            return drawing;
        } else if (shown.position().isOver() || playedReason().isEmpty()) {
            return Scene.of(shown);
        }
        List<Mark> ahead = new ArrayList<>(drawing.marks());
        ahead.removeIf(mark -> shown.position().at(mark.cell()).isPresent());
        return new Scene(shown, ahead, drawing.lines());
    }

    @Override
    public List<Question<? extends Optional<?>>> wanted() {
        List<Question<? extends Optional<?>>> wanted = new ArrayList<>(List.of(move.howGood(), move.why()));
        lineQuestion().ifPresent(wanted::add);
        return wanted;
    }

    private Scene drawing() {
        return move.reason().map(reason -> ReasonScene.why(move.game(), reason)).orElseGet(() -> Scene.of(move.game()));
    }

    /** A plan that the move stopped is drawn, but never comes about. */
    private Optional<Reason> playedReason() {
        return move.reason()
                .filter(reason -> reason.side() == drawing().game().position().toMove());
    }

    /** A chance that was missed is played out in the move's place. */
    private Optional<LineQuestion> lineQuestion() {
        return move.explanation().map(known -> move.line(true));
    }
}
