package fourinarow.play.review;

import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Column;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.Options;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ReasonScene;
import fourinarow.play.board.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the review is doing with one move. */
public sealed interface Focus permits Focus.Look, Focus.Retry, Refutation {
    JudgedMove move();

    Scene scene();

    /** What the engine must be asked, beyond the verdicts on the game's own moves. */
    List<Question<? extends Optional<?>>> wanted();

    /**
     * The board just after the move.
     *
     * @param spoiled whether the better columns may be told; until then, "Try again" is a real test
     */
    record Look(JudgedMove move, boolean spoiled) implements Focus {
        public boolean hidesAnswer() {
            return !spoiled && (move.isError() || move.judgement().isEmpty());
        }

        /** The reason for a missed chance names the better move. */
        public Optional<Reason> reason() {
            return move.reason().filter(reason -> !hidesAnswer() || reason.effect() != Reason.Effect.MISSES);
        }

        /** The choice that the player had. */
        public Options options() {
            return new Options(move.before(), move.answers());
        }

        @Override
        public Scene scene() {
            if (!move.isError()) {
                return Scene.of(move.game());
            }
            return reason().filter(reason -> reason.effect() != Reason.Effect.MISSES)
                    .map(reason -> ReasonScene.why(move.game(), reason))
                    .orElseGet(() -> crossedOut(move));
        }

        @Override
        public List<Question<? extends Optional<?>>> wanted() {
            List<Question<? extends Optional<?>>> wanted = new ArrayList<>(List.of(move.howGood(), move.why()));
            wanted.addAll(options().questions());
            return wanted;
        }
    }

    /**
     * The player looks for a better move. Any that keeps the result is right.
     *
     * @param trial the one being tried
     */
    record Retry(JudgedMove move, Optional<JudgedMove> trial) implements Focus {
        Retry play(Column column) {
            return new Retry(move, Optional.of(new JudgedMove(move.before().play(column), move.answers())));
        }

        public boolean isSolved() {
            return trial.filter(tried -> tried.judgement().isPresent() && !tried.isError())
                    .isPresent();
        }

        @Override
        public Scene scene() {
            return trial.map(tried -> new Look(tried, false).scene()).orElseGet(() -> Scene.of(move.before()));
        }

        @Override
        public List<Question<? extends Optional<?>>> wanted() {
            return trial.isPresent()
                    ? List.of(trial.get().howGood(), trial.get().why())
                    : List.of();
        }
    }

    private static Scene crossedOut(JudgedMove move) {
        return Scene.of(move.game()).with(List.of(new Mark(move.game().latest().orElseThrow(), Mark.Kind.WRONG)));
    }
}
