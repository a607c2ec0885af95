package fourinarow.play.history;

import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Players;
import fourinarow.play.save.Store;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All finished games. Statistics are counted from them, never stored: two tabs would lose each other's increments. */
public final class Results {

    private final Store store;
    private List<Result> oldestFirst = List.of();
    private Scoreboards scoreboards = new Scoreboards(oldestFirst, Map.of());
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

    /** Oldest first. The list is the same one until a result is added, deleted or replaced. */
    public List<Result> all() {
        if (revision != store.revision(Result.FORMAT)) {
            revision = store.revision(Result.FORMAT);
            List<Result> all = store.all(Result.FORMAT);
            all.sort((a, b) -> a.at() == b.at() ? a.id().compareTo(b.id()) : Long.compare(a.at(), b.at()));
            oldestFirst = all.equals(oldestFirst) ? oldestFirst : Collections.unmodifiableList(all);
        }
        return oldestFirst;
    }

    /** Counted once for each change of the results or the resets. */
    public Scoreboards scoreboards() {
        Map<String, Long> resets = new HashMap<>();
        for (String id : store.ids(Scoreboards.RESET)) {
            store.read(Scoreboards.RESET, id).ifPresent(at -> resets.put(id, at));
        }
        if (!scoreboards.areOf(all(), resets)) {
            scoreboards = new Scoreboards(all(), resets);
        }
        return scoreboards;
    }

    /** The player's own games that began with these moves, or with their mirror image. */
    public Statistics after(Replay opening) {
        String moves = opening.movesText();
        String mirrored = opening.mirror().movesText();
        Statistics statistics = Statistics.NONE;
        for (Result result : all()) {
            if (result.player().isPresent()
                    && result.rules().equals(opening.rules())
                    && (result.moves().startsWith(moves) || result.moves().startsWith(mirrored))) {
                statistics = statistics.after(result, result.player().get());
            }
        }
        return statistics;
    }

    public void delete(Result result) {
        store.remove(Result.FORMAT, result.id());
    }

    /** Starts their scoreboard again. Its games stay in the history. */
    public void reset(Players players, Rules rules, long now) {
        store.write(Scoreboards.RESET, Scoreboards.name(players.scoreboard(), rules), now);
    }
}
