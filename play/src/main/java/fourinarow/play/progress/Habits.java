package fourinarow.play.progress;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.worker.Question;
import fourinarow.play.Slugs;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.puzzle.Mistakes;
import fourinarow.play.review.Story;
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

    /** The kind of a game's key moment, under the id of its result; empty if the player made no error. */
    public static final Format<Optional<ErrorKind>> FORMAT = new Format<>(
            "key-moment",
            kind -> kind.map(found -> new JsonObject().add("error", Slugs.of(found)))
                    .orElse(new JsonObject()),
            (id, fields) -> fields.optionalChoice("error", ErrorKind.values()));

    private static final int RECENT = 10;

    private final Store store;
    private final Results results;
    private final Mistakes mistakes;
    private final Answers answers;
    private final Map<String, Verdicts> judging = new HashMap<>();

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
            Optional<Optional<ErrorKind>> judged = store.read(FORMAT, result.id());
            if (judged.isEmpty()) {
                return Optional.empty();
            }
            judged.get().ifPresent(kind -> kinds.put(result.id(), kind));
        }
        Optional<Habit> commonest = Optional.empty();
        for (ErrorKind kind : ErrorKind.values()) {
            List<Result> games = recent.stream()
                    .filter(result -> kinds.get(result.id()) == kind)
                    .toList();
            if (games.size() > commonest.map(Habit::times).orElse(0)) {
                commonest = Optional.of(new Habit(kind, games.size(), recent.size(), games.get(0)));
            }
        }
        return commonest;
    }

    /** Stores what the answers so far settle, and returns the questions about the next game. Its key moment becomes a puzzle. */
    public List<Question<? extends Optional<?>>> wanted() {
        for (Result result : recent()) {
            if (store.read(FORMAT, result.id()).isEmpty()) {
                Verdicts verdicts = judging.computeIfAbsent(result.id(), id -> Verdicts.of(result, answers));
                List<Question<? extends Optional<?>>> questions = new ArrayList<>(verdicts.questions(result.player()));
                verdicts.errors(result.player()).forEach(move -> questions.add(move.why()));
                if (answers.next(questions).isPresent()) {
                    return questions;
                }
                Optional<JudgedMove> key = Story.keyMoment(verdicts, result.player());
                key.ifPresent(move -> mistakes.note(move, result.at()));
                store.write(FORMAT, result.id(), key.flatMap(JudgedMove::kind));
            }
        }
        return List.of();
    }

    /** Whether there are games to judge. */
    public boolean hasGames() {
        return !recent().isEmpty();
    }

    /** The player's own, newest first. */
    private List<Result> recent() {
        List<Result> all = results.all();
        List<Result> recent = new ArrayList<>();
        for (int i = all.size() - 1; i >= 0 && recent.size() < RECENT; i--) {
            if (all.get(i).player().isPresent()) {
                recent.add(all.get(i));
            }
        }
        return recent;
    }
}
