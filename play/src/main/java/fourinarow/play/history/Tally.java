package fourinarow.play.history;

import fourinarow.play.Slugs;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The statistics of every kind of game. It keeps sums and no games, so its size never changes. */
public final class Tally {
    private final Store store;
    private final List<Long> resets;
    private final Statistics[] byKind = new Statistics[GameKind.values().length];
    private int records;
    private long latest;

    /** {@code records} is the number of stored results that it will stand for, unreadable ones included. */
    Tally(Store store, int records) {
        this.store = store;
        this.records = records;
        resets = storedResets();
        Arrays.fill(byKind, Statistics.NONE);
    }

    public Statistics of(GameKind kind) {
        return byKind[kind.ordinal()];
    }

    /** Streaks depend on the order, so results must come oldest first. */
    void add(Result result) {
        int kind = result.kind().ordinal();
        if (result.at() > resets.get(kind)) {
            byKind[kind] = byKind[kind].after(result);
        }
        latest = result.at();
    }

    /** Takes in a result that has just been stored. If the clock was set back, the tally goes out of date instead. */
    void extend(Result result) {
        if (result.at() > latest) {
            add(result);
            records++;
        }
    }

    /** A result is never changed, so new ones show in their number. */
    boolean isUpToDate() {
        return records == store.count(Result.FORMAT) && resets.equals(storedResets());
    }

    private List<Long> storedResets() {
        List<Long> times = new ArrayList<>();
        for (GameKind kind : GameKind.values()) {
            times.add(store.read(Results.RESET, Slugs.of(kind)).orElse(0L));
        }
        return times;
    }
}
