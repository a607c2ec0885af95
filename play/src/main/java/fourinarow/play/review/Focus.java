package fourinarow.play.review;

import fourinarow.engine.rules.Move;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.Options;
import java.util.List;
import java.util.Optional;

/** What the review is doing with one move. */
public sealed interface Focus permits Focus.Look, Focus.BestPlay, Focus.Retry, Siege {
    JudgedMove move();

    /** What the engine must be asked, beyond the story. */
    default List<Question<? extends Optional<?>>> wanted() {
        List<Question<? extends Optional<?>>> wanted = move().questions();
        wanted.add(move().why());
        return wanted;
    }

    /** A move, and what was right or wrong with it. */
    record Look(JudgedMove move) implements Focus {

        /** The choice that the player had. */
        public Options options() {
            return new Options(move.before(), move.answers());
        }
    }

    /** How the game goes on with best play, after a move that has no small reason. */
    record BestPlay(JudgedMove move) implements Focus {
        @Override
        public List<Question<? extends Optional<?>>> wanted() {
            return List.of(move.howGood(), move.bestPlay());
        }
    }

    /**
     * The player looks for a better move.
     *
     * @param trial the one being tried
     */
    record Retry(JudgedMove move, Optional<JudgedMove> trial) implements Focus {
        Retry play(Move column) {
            return new Retry(move, Optional.of(new JudgedMove(move.before().play(column), move.answers())));
        }

        /** Empty until there is a trial, and it is judged. */
        Optional<Boolean> succeeded() {
            return trial.flatMap(tried -> tried.mends(move.restsOnChances()));
        }

        @Override
        public List<Question<? extends Optional<?>>> wanted() {
            if (trial.isEmpty()) {
                return List.of();
            }
            JudgedMove tried = trial.get();
            return move.restsOnChances()
                    ? List.of(tried.howGood(), tried.weighing(), tried.why())
                    : List.of(tried.howGood(), tried.why());
        }
    }
}
