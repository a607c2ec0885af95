package fourinarow.play.history;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Slugs;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import java.util.Optional;

/** All finished games. Statistics are counted from them, never stored: two tabs would lose each other's increments. */
public final class Results {
    /** The time up to which a scoreboard ignores games. */
    public static final Format<Long> RESET =
            new Format<>("reset", at -> new JsonObject().add("at", at.longValue()), (id, fields) -> fields.time("at"));

    private final Store store;
    private Optional<Tally> tally = Optional.empty();
    private Optional<Archive> recount = Optional.empty();

    public Results(Store store) {
        this.store = store;
    }

    /** Does nothing if the game has ended before. */
    public void record(Result result) {
        if (find(result.id()).isEmpty()) {
            store.write(Result.FORMAT, result.id(), result);
            tally.ifPresent(sums -> sums.extend(result));
            recount.ifPresent(archive -> archive.extend(result));
        }
    }

    public Optional<Result> find(String id) {
        return store.read(Result.FORMAT, id);
    }

    /** Empty while the games are being counted again, as after one in another tab. Each call counts a few more. */
    public Optional<Statistics> statistics(GameKind kind) {
        return upToDate().or(this::countSome).map(sums -> sums.of(kind));
    }

    private Optional<Tally> upToDate() {
        return tally.filter(sums -> recount.isEmpty() && sums.isUpToDate());
    }

    private Optional<Tally> countSome() {
        Archive archive = recount.orElseGet(() -> new Archive(store));
        recount = Optional.of(archive);
        if (archive.readSome()) {
            tally = Optional.of(archive.tally());
            recount = Optional.empty();
        }
        return upToDate();
    }

    /** Starts a scoreboard again. Its games stay in the history. */
    public void reset(GameKind kind, long now) {
        store.write(RESET, Slugs.of(kind), now);
    }
}
