package fourinarow.play.tournament;

import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Token;
import fourinarow.play.save.Store;
import fourinarow.play.tournament.EntryTicket.Role;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/** The saved tickets. Each is saved before the server hears of it, so no crash leaves a place without its secret. */
public final class Tickets {
    static final long DAY_MILLIS = 24 * 3_600_000L;
    /** Well beyond the time for which the server keeps a tournament. */
    static final long KEPT_MILLIS = 90 * DAY_MILLIS;

    private final Store store;
    private final LongSupplier clock;
    private final IntSupplier random;

    /** {@code random} must be a source that nobody can predict. */
    public Tickets(Store store, LongSupplier clock, IntSupplier random) {
        this.store = store;
        this.clock = clock;
        this.random = random;
    }

    /** The ticket to a new tournament, which the first visit will make. */
    public EntryTicket organise(int minutes, Pace pace) {
        return save(issue(Token.ROOM.make(random), Role.FOUNDER, minutes, pace));
    }

    /** The ticket that all of this browser's tabs use. After a restore there may be several: the one with most rights. */
    public EntryTicket to(String tournament) {
        Optional<EntryTicket> best = Optional.empty();
        for (EntryTicket ticket : newestFirst()) {
            if (ticket.tournament().equals(tournament)) {
                best = best.filter(other -> other.role().compareTo(ticket.role()) > 0)
                        .or(() -> Optional.of(ticket));
            } else if (age(ticket) > KEPT_MILLIS) {
                store.remove(EntryTicket.FORMAT, ticket.id());
            }
        }
        return best.orElseGet(() -> save(onlooker(tournament)));
    }

    /** An unsaved ticket with no rights, for a screen that only shows the tournament. */
    public EntryTicket onlooker(String tournament) {
        return issue(tournament, Role.VISITOR, 0, Pace.UNTIMED);
    }

    /** The tournaments that this browser has made or joined, the latest first. */
    public List<EntryTicket> own() {
        List<EntryTicket> own = newestFirst();
        own.removeIf(ticket -> ticket.role() == Role.VISITOR);
        return own;
    }

    /** The one to lead back to: made or joined within a day, and not known to be over. */
    public Optional<EntryTicket> latest() {
        return own().stream()
                .filter(ticket -> !ticket.over() && age(ticket) < DAY_MILLIS)
                .findFirst();
    }

    EntryTicket save(EntryTicket ticket) {
        store.write(EntryTicket.FORMAT, ticket.id(), ticket);
        return ticket;
    }

    private List<EntryTicket> newestFirst() {
        List<EntryTicket> all = store.all(EntryTicket.FORMAT);
        all.sort((a, b) -> Long.compare(b.at(), a.at()));
        return all;
    }

    private long age(EntryTicket ticket) {
        return clock.getAsLong() - ticket.at();
    }

    private EntryTicket issue(String tournament, Role role, int minutes, Pace pace) {
        return new EntryTicket(
                tournament, Token.SECRET.make(random), clock.getAsLong(), role, minutes, pace, false, "", false);
    }
}
