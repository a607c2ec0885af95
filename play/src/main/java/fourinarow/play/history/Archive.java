package fourinarow.play.history;

import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The results that are stored at one moment. They can be read a few at a time, so that thousands stall nothing. */
public final class Archive {
    private static final int SOME = 50;

    private final Store store;
    private final List<String> ids;
    // Sorted as they come, since sorting thousands at the end would stall too.
    private final Set<Result> oldestFirst =
            new TreeSet<>((a, b) -> a.at() == b.at() ? a.id().compareTo(b.id()) : Long.compare(a.at(), b.at()));
    private int read;

    public Archive(Store store) {
        this.store = store;
        ids = store.ids(Result.FORMAT);
    }

    /** True once none is left. */
    public boolean readSome() {
        readUpTo(Math.min(ids.size(), read + SOME));
        return read == ids.size();
    }

    /** Oldest first. */
    public List<Result> all() {
        readUpTo(ids.size());
        return new ArrayList<>(oldestFirst);
    }

    public Tally tally() {
        Tally tally = new Tally(store, ids.size());
        all().forEach(tally::add);
        return tally;
    }

    /** Takes in a result that has just been stored. */
    void extend(Result result) {
        ids.add(result.id());
    }

    private void readUpTo(int end) {
        for (; read < end; read++) {
            store.read(Result.FORMAT, ids.get(read)).ifPresent(oldestFirst::add);
        }
    }
}
