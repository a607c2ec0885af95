package fourinarow.play.tournament;

import fourinarow.play.online.Credentials;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.TournamentTerms;
import fourinarow.play.save.Store;
import fourinarow.play.tournament.SavedEntry.Role;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/** Each entry is saved before the server hears of it, so no crash leaves a place without its secret. */
public record SavedEntries(Store store, LongSupplier clock, IntSupplier random) {
    static final long DAY_MILLIS = 24 * 3_600_000L;
    /** Well beyond the time for which the server keeps a tournament. */
    static final long KEPT_MILLIS = 90 * DAY_MILLIS;

    /** The entry in a new tournament, which the first visit will make. */
    public SavedEntry organise(TournamentTerms terms) {
        return save(issue(Credentials.forMaking(random), Role.FOUNDER, terms));
    }

    /** The entry that all of this browser's tabs use. After a restore there may be several: the one with most rights. */
    public SavedEntry in(String tournament) {
        Optional<SavedEntry> best = Optional.empty();
        for (SavedEntry entry : newestFirst()) {
            if (entry.tournament().equals(tournament)) {
                best = best.filter(other -> other.role().compareTo(entry.role()) > 0)
                        .or(() -> Optional.of(entry));
            } else if (age(entry) > KEPT_MILLIS) {
                store.remove(SavedEntry.FORMAT, entry.credentials().key());
            }
        }
        return best.orElseGet(() -> save(visiting(tournament, Role.VISITOR)));
    }

    /** An unsaved entry with no rights, for a screen that only shows the tournament. */
    public SavedEntry projector(String tournament) {
        return visiting(tournament, Role.PROJECTOR);
    }

    /** The tournaments that this browser has made or joined, the latest first. */
    public List<SavedEntry> own() {
        List<SavedEntry> own = newestFirst();
        own.removeIf(entry -> entry.role() == Role.VISITOR);
        return own;
    }

    /** The one to lead back to: made or joined within a day, and not known to be over. */
    public Optional<SavedEntry> latest() {
        return own().stream()
                .filter(entry -> !entry.summary().over() && age(entry) < DAY_MILLIS)
                .findFirst();
    }

    SavedEntry save(SavedEntry entry) {
        store.write(SavedEntry.FORMAT, entry.credentials().key(), entry);
        return entry;
    }

    private List<SavedEntry> newestFirst() {
        List<SavedEntry> all = store.all(SavedEntry.FORMAT);
        all.sort((a, b) -> Long.compare(b.at(), a.at()));
        return all;
    }

    private long age(SavedEntry entry) {
        return clock.getAsLong() - entry.at();
    }

    private SavedEntry visiting(String tournament, Role role) {
        return issue(Credentials.forVisiting(tournament, random), role, new TournamentTerms(0, Pace.UNTIMED));
    }

    private SavedEntry issue(Credentials credentials, Role role, TournamentTerms terms) {
        return new SavedEntry(
                credentials,
                clock.getAsLong(),
                new SavedEntry.Summary(role, terms, false),
                new SavedEntry.Whereabouts(Optional.empty(), false));
    }
}
