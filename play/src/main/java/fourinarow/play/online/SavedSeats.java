package fourinarow.play.online;

import fourinarow.engine.game.Side;
import fourinarow.play.online.RoomSummary.Stage;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.Token;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/** Each seat is saved before the server hears of it, so no crash leaves one without its secret. */
public record SavedSeats(Store store, LongSupplier clock, IntSupplier random) {
    /** Three times as long as the server keeps a room that nobody plays in. */
    static final long KEPT_MILLIS = 90 * 24 * 3_600_000L;

    /** A secret that gave way to another for the same room, as when a backup was restored. It may still hold a seat. */
    public static final Format<Boolean> SPARE = Format.fact("spare");

    /** The seat in a new room, which the first visit will open. It replaces any whose link never came to exist. */
    public SavedSeat host(Side side, Terms terms) {
        for (SavedSeat old : held()) {
            if (old.summary().stage() == Stage.UNOPENED) {
                store.remove(SavedSeat.FORMAT, old.room());
            }
        }
        RoomSummary unopened = RoomSummary.unseen(Stage.UNOPENED, side, terms);
        return save(new SavedSeat(Credentials.forMaking(random), clock.getAsLong(), unopened, 0));
    }

    public Optional<SavedSeat> find(String room) {
        return store.read(SavedSeat.FORMAT, room);
    }

    /** Takes a room off the list. The secret is kept, so its link still leads to the seat. */
    public void unlist(SavedSeat seat) {
        store.write(SavedSeat.FORMAT, seat.room(), seat.outside());
    }

    /** The one that all of this browser's tabs use for a room. */
    public SavedSeat in(String room) {
        for (SavedSeat old : store.all(SavedSeat.FORMAT)) {
            if (!old.summary().isUnfinished() && clock.getAsLong() - old.at() > KEPT_MILLIS) {
                store.remove(SavedSeat.FORMAT, old.room());
                spares(old.room()).forEach(spare -> store.remove(SPARE, spare.key()));
            }
        }
        return find(room)
                .orElseGet(() -> save(SavedSeat.visiting(Credentials.forVisiting(room, random), clock.getAsLong())));
    }

    /** Those that this browser holds: first the ones that await the player, then the unfinished ones, each the latest first. */
    public List<SavedSeat> held() {
        List<SavedSeat> seats = store.all(SavedSeat.FORMAT);
        seats.removeIf(seat -> !seat.summary().isSeat());
        seats.sort((a, b) -> urgency(a) == urgency(b) ? Long.compare(b.at(), a.at()) : urgency(b) - urgency(a));
        return seats;
    }

    /** The other secrets that this browser has had for a room. */
    List<Credentials> spares(String room) {
        List<Credentials> spares = new ArrayList<>();
        for (String key : store.ids(SPARE)) {
            if (key.startsWith(room + ".") && Token.SECRET.fits(key.substring(room.length() + 1))) {
                spares.add(Credentials.of(key));
            }
        }
        return spares;
    }

    /** The stored one may have been restored while this tab was open. Neither secret is lost. */
    SavedSeat save(SavedSeat seat) {
        if (seat.summary().terms().tournament().isPresent()) {
            // The tournament leads its players to their games.
            return seat;
        }
        Credentials stored = find(seat.room()).orElse(seat).credentials();
        boolean oneSecret = stored.equals(seat.credentials());
        if (!oneSecret) {
            store.write(SPARE, (seat.summary().isSeat() ? stored : seat.credentials()).key(), true);
        }
        if (oneSecret || seat.summary().isSeat()) {
            store.write(SavedSeat.FORMAT, seat.room(), seat);
        }
        return seat;
    }

    private static int urgency(SavedSeat seat) {
        return seat.summary().awaitsPlayer() ? 2 : seat.summary().isUnfinished() ? 1 : 0;
    }
}
