package fourinarow.play.progress;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.worker.Question;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.puzzle.Mistakes;
import fourinarow.play.review.KeyMoment;
import fourinarow.play.review.Verdicts;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The kind of error that the player's recent games most often turned on. Each game is judged once, and then stored. */
public final class Habits {
    /** A kind, in how many of how many games it was the key moment, and the latest of those. */
    public record Habit(ErrorKind kind, int times, int games, Result latest) {}

    /**
     * What a game turned on.
     *
     * @param kind of its key moment; empty if it has none
     * @param weighed false if it was found before there were chances, and so must be found again
     */
    public record Finding(Optional<ErrorKind> kind, boolean weighed) {
        /** Chances are no {@code error}: a release that does not know that kind would call the record damaged. */
        private JsonObject json() {
            JsonObject json = new JsonObject();
            kind.filter(found -> found != ErrorKind.CHANCES).ifPresent(found -> json.add("error", Slugs.of(found)));
            return weighed ? json.add("chances", kind.equals(Optional.of(ErrorKind.CHANCES))) : json;
        }

        private static Finding of(Fields fields) {
            return new Finding(
                    fields.isSet("chances")
                            ? Optional.of(ErrorKind.CHANCES)
                            : fields.optionalChoice("error", ErrorKind.values()),
                    fields.has("chances"));
        }
    }

    /** Under the id of the game's result. */
    public static final Format<Finding> FORMAT =
            new Format<>("key-moment", Finding::json, (id, fields) -> Finding.of(fields));

    private static final int RECENT = 10;

    private final Store store;
    private final Results results;
    private final Mistakes mistakes;
    private final Answers answers;
    private final Map<String, KeyMoment> judging = new HashMap<>();

    public Habits(Store store, Results results, Mistakes mistakes, Answers answers) {
        this.mistakes = mistakes;
        this.store = store;
        this.results = results;
        this.answers = answers;
    }

    /** Empty until every recent game is judged. Of kinds that are as common, the easiest to avoid. */
    public Optional<Habit> commonest() {
        List<Result> recent = recent();
        Map<String, ErrorKind> kinds = new HashMap<>();
        for (Result result : recent) {
            Optional<Finding> judged = finding(result);
            if (judged.isEmpty()) {
                return Optional.empty();
            }
            judged.get().kind().ifPresent(kind -> kinds.put(result.id(), kind));
        }
        return Commonest.kind(kinds.values()).map(kind -> {
            List<Result> games = recent.stream()
                    .filter(result -> kinds.get(result.id()) == kind)
                    .toList();
            return new Habit(kind, games.size(), recent.size(), games.get(0));
        });
    }

    /** Stores what the answers so far settle, and returns the questions about the next game. Its key moment becomes a puzzle. */
    public List<Question<? extends Optional<?>>> wanted() {
        for (Result result : recent()) {
            if (finding(result).isEmpty()) {
                KeyMoment key = judging.computeIfAbsent(
                        result.id(), id -> new KeyMoment(Verdicts.of(result, answers), result.player()));
                List<Question<? extends Optional<?>>> questions = key.questions();
                if (answers.next(questions).isPresent()) {
                    return questions;
                }
                key.move().ifPresent(move -> mistakes.note(move, result.at()));
                store.write(FORMAT, result.id(), new Finding(key.move().flatMap(JudgedMove::kind), true));
            }
        }
        return List.of();
    }

    /** Whether there are games to judge. */
    public boolean hasGames() {
        return !recent().isEmpty();
    }

    private Optional<Finding> finding(Result result) {
        return store.read(FORMAT, result.id()).filter(Finding::weighed);
    }

    /** The player's own classic games, newest first. */
    private List<Result> recent() {
        List<Result> all = results.all();
        List<Result> recent = new ArrayList<>();
        for (int i = all.size() - 1; i >= 0 && recent.size() < RECENT; i--) {
            if (all.get(i).player().isPresent() && all.get(i).rules().isClassic()) {
                recent.add(all.get(i));
            }
        }
        return recent;
    }
}
