package fourinarow.play.review;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.Options;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ReasonScene;
import fourinarow.play.board.Scene;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;

/** What the review is doing with one move. */
public sealed interface Focus permits Focus.Look, Focus.Triumph, Focus.Retry, Refutation, Siege {
    JudgedMove move();

    Scene scene();

    /** What the engine must be asked, beyond the story. */
    default List<Question<? extends Optional<?>>> wanted() {
        return List.of(move().howGood(), move().why());
    }

    /**
     * A move and what was wrong with it, if anything.
     *
     * @param spoiled whether the better columns may be told; until then, "Try again" is a real test
     */
    record Look(JudgedMove move, boolean spoiled) implements Focus {
        public boolean hidesAnswer() {
            return !spoiled
                    && !isBeyondSight()
                    && (move.isError() || move.judgement().isEmpty());
        }

        /** Whether it is an error that nobody could have worked out, so that the better columns are simply told. */
        public boolean isBeyondSight() {
            return move.kind()
                    .filter(kind -> kind == ErrorKind.OPENING || kind == ErrorKind.DEEP)
                    .isPresent();
        }

        /** The choice that the player had. */
        public Options options() {
            return new Options(move.before(), move.answers());
        }

        @Override
        public Scene scene() {
            if (isBeyondSight()) {
                return ReasonScene.choice(move.game(), move.better());
            } else if (!move.isError()) {
                return Scene.of(move.game());
            }
            Mark cross = new Mark(move.game().latest().orElseThrow(), Mark.Kind.WRONG);
            if (hidesAnswer() && move.missedAChance()) {
                return Scene.of(move.before()).with(List.of(cross));
            }
            return move.reason()
                    .map(reason -> ReasonScene.why(move.game(), reason))
                    .orElseGet(() -> Scene.of(move.game()).with(List.of(cross)));
        }
    }

    /** A move that won the game, which {@code ending} is. */
    record Triumph(Moment moment, Game ending) implements Focus {
        @Override
        public JudgedMove move() {
            return moment.move();
        }

        @Override
        public Scene scene() {
            if (moment.role() != Moment.Role.WINNING_THREAT) {
                return ReasonScene.why(move().game(), move().reason().orElseThrow());
            }
            Mark threat = Mark.threat(ending.latest().orElseThrow(), move().side(), Message.NONE);
            return new Scene(move().game(), List.of(threat), List.of(line()));
        }

        /** The line that the move left one disc short. */
        Line line() {
            return Line.in(move().game().position().discs(move().side())
                            | ending.latest().orElseThrow().bit())
                    .get(0);
        }
    }

    /**
     * The player looks for a better move. Any that is no error is right.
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
            if (trial.isEmpty()) {
                return Scene.of(move.before());
            }
            JudgedMove tried = trial.get();
            List<Mark> cross = tried.isError()
                    ? List.of(new Mark(tried.game().latest().orElseThrow(), Mark.Kind.WRONG))
                    : List.of();
            return told().map(reason -> ReasonScene.why(tried.game(), reason))
                    .orElseGet(() -> Scene.of(tried.game()).with(cross));
        }

        /** The trial's reason, unless it is the solution. */
        Optional<Reason> told() {
            return trial.filter(tried -> !tried.missedAChance()).flatMap(JudgedMove::reason);
        }

        @Override
        public List<Question<? extends Optional<?>>> wanted() {
            return trial.isPresent()
                    ? List.of(trial.get().howGood(), trial.get().why())
                    : List.of();
        }
    }
}
