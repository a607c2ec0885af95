package fourinarow.play.history;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** All finished games. Statistics are counted from them, never stored: two tabs would lose each other's increments. */
public final class Results {
    /** The time up to which a scoreboard ignores games. */
    public static final Format<Long> RESET =
            new Format<>("reset", at -> new JsonObject().add("at", at.longValue()), (id, fields) -> fields.time("at"));

    private final Store store;
    private List<Result> oldestFirst = List.of();
    private int revision = -1;

    public Results(Store store) {
        this.store = store;
    }

    /** Does nothing if the game has ended before. */
    public void record(Result result) {
        if (find(result.id()).isEmpty()) {
            store.write(Result.FORMAT, result.id(), result);
        }
    }

    public Optional<Result> find(String id) {
        return store.read(Result.FORMAT, id);
    }

    /** Oldest first. The list is the same one until a result is added or deleted. */
    public List<Result> all() {
        if (revision != store.revision(Result.FORMAT)) {
            revision = store.revision(Result.FORMAT);
            // A result never changes, so only the new ones are read.
            Set<String> unread = new HashSet<>(store.ids(Result.FORMAT));
            List<Result> all = new ArrayList<>(oldestFirst);
            all.removeIf(result -> !unread.remove(result.id()));
            unread.forEach(id -> find(id).ifPresent(all::add));
            all.sort((a, b) -> a.at() == b.at() ? a.id().compareTo(b.id()) : Long.compare(a.at(), b.at()));
            oldestFirst = all.equals(oldestFirst) ? oldestFirst : Collections.unmodifiableList(all);
        }
        return oldestFirst;
    }

    /** The games that a scoreboard counts, oldest first. */
    public List<Result> counted(GameKind kind) {
        long resetAt = store.read(RESET, Slugs.of(kind)).orElse(0L);
        List<Result> counted = new ArrayList<>();
        for (Result result : all()) {
            if (result.kind() == kind && result.at() > resetAt && !result.cleared()) {
                counted.add(result);
            }
        }
        return counted;
    }

    public Statistics statistics(GameKind kind) {
        Statistics statistics = Statistics.NONE;
        for (Result result : counted(kind)) {
            statistics = statistics.after(result, result.side());
        }
        return statistics;
    }

    /** The running score of two at one screen, whichever colours they had. The wins are those of the first name. */
    public Statistics between(List<String> names) {
        Statistics statistics = Statistics.NONE;
        for (Result result : counted(GameKind.TWO_PLAYERS)) {
            if (result.names().containsAll(names)) {
                statistics = statistics.after(result, result.names().equals(names) ? Side.RED : Side.YELLOW);
            }
        }
        return statistics;
    }

    /** The player's own games that began with these moves, or with their mirror image. */
    public Statistics after(Game opening) {
        String moves = opening.toString();
        String mirrored = opening.mirror().toString();
        Statistics statistics = Statistics.NONE;
        for (Result result : all()) {
            if (result.player().isPresent()
                    && (result.moves().startsWith(moves) || result.moves().startsWith(mirrored))) {
                statistics = statistics.after(result, result.side());
            }
        }
        return statistics;
    }

    public void delete(Result result) {
        store.remove(Result.FORMAT, result.id());
    }

    /** Deletes a result that has proved wrong, and whose id another may take. */
    public void withdraw(String id) {
        store.remove(Result.FORMAT, id);
        oldestFirst = List.of();
    }

    /** Starts a scoreboard again. Its games stay in the history. */
    public void reset(GameKind kind, long now) {
        store.write(RESET, Slugs.of(kind), now);
    }
}
