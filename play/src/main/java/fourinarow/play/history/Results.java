package fourinarow.play.history;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.save.Format;
import fourinarow.play.save.Names;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** All finished games. Statistics are counted from them, never stored: two tabs would lose each other's increments. */
public final class Results {
    /** The time up to which a scoreboard ignores games. */
    public static final Format<Long> RESET =
            new Format<>("reset", at -> new JsonObject().add("at", at.longValue()), (id, fields) -> fields.time("at"));

    private static final int SOME = 50;

    private final Store store;
    // A result never changes, so each is read once.
    private final Set<String> seen = new HashSet<>();
    private final Set<Result> oldestFirst =
            new TreeSet<>((a, b) -> a.at() == b.at() ? a.id().compareTo(b.id()) : Long.compare(a.at(), b.at()));
    private final List<String> unread = new ArrayList<>();

    public Results(Store store) {
        this.store = store;
    }

    /** Does nothing if the game has ended before. */
    public void record(Result result) {
        if (find(result.id()).isEmpty()) {
            store.write(Result.FORMAT, result.id(), result);
            remember(result);
        }
    }

    public Optional<Result> find(String id) {
        return store.read(Result.FORMAT, id);
    }

    /** Reads a few of the results that are new to this tab, so that thousands stall nothing. True once none is left. */
    public boolean readSome() {
        return read(SOME);
    }

    /** Oldest first. */
    public List<Result> all() {
        unread.clear();
        read(Integer.MAX_VALUE);
        return new ArrayList<>(oldestFirst);
    }

    private boolean read(int most) {
        if (unread.isEmpty() && store.count(Result.FORMAT) != seen.size()) {
            for (String id : store.ids(Result.FORMAT)) {
                if (!seen.contains(id)) {
                    unread.add(id);
                }
            }
        }
        for (int i = 0; i < most && !unread.isEmpty(); i++) {
            find(unread.remove(unread.size() - 1)).ifPresent(this::remember);
        }
        return unread.isEmpty();
    }

    private void remember(Result result) {
        if (seen.add(result.id())) {
            oldestFirst.add(result);
        }
    }

    public Statistics statistics(GameKind kind) {
        long cutOff = store.read(RESET, Names.of(kind)).orElse(0L);
        Statistics statistics = Statistics.NONE;
        for (Result result : all()) {
            if (result.kind() == kind && result.at() > cutOff) {
                statistics = statistics.after(result);
            }
        }
        return statistics;
    }

    /** Starts a scoreboard again. Its games stay in the history. */
    public void reset(GameKind kind, long now) {
        store.write(RESET, Names.of(kind), now);
    }
}
