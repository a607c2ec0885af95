package fourinarow.play.online;

import fourinarow.engine.game.Side;
import fourinarow.play.online.Pass.Stage;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.Token;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/** The saved passes. Each is saved before the server hears of it, so no crash leaves a seat without its secret. */
public final class Passes {
    /** Three times as long as the server keeps a room that nobody plays in. */
    static final long KEPT_MILLIS = 90 * 24 * 3_600_000L;

    /** A secret that gave way to another for the same room, as when a backup was restored. It may still hold a seat. */
    public static final Format<Boolean> SPARE = Format.fact("spare");

    private final Store store;
    private final LongSupplier clock;
    private final IntSupplier random;

    /** {@code random} must be a source that nobody can predict. */
    public Passes(Store store, LongSupplier clock, IntSupplier random) {
        this.store = store;
        this.clock = clock;
        this.random = random;
    }

    /** The pass to a new room, which the first visit will open. It replaces any whose link never came to exist. */
    public Pass host(Side side, Terms terms) {
        for (Pass old : seats()) {
            if (old.stage() == Stage.UNOPENED) {
                store.remove(Pass.FORMAT, old.room());
            }
        }
        String room = Token.ROOM.make(random);
        String secret = Token.SECRET.make(random);
        return issue(
                new Pass(room, secret, 0, Stage.UNOPENED, side, terms.start().given(), "", terms, 0, Pass.Note.NONE));
    }

    public Optional<Pass> find(String room) {
        return store.read(Pass.FORMAT, room);
    }

    /** Takes a room off the list. The secret is kept, so its link still leads to the seat. */
    public void unlist(Pass pass) {
        store.write(Pass.FORMAT, pass.room(), pass.outside());
    }

    /** The pass that all of this browser's tabs use for a room. */
    public Pass to(String room) {
        for (Pass old : store.all(Pass.FORMAT)) {
            if (!old.isUnfinished() && clock.getAsLong() - old.at() > KEPT_MILLIS) {
                store.remove(Pass.FORMAT, old.room());
                spares(old.room())
                        .forEach(secret ->
                                store.remove(SPARE, old.withSecret(secret).spareId()));
            }
        }
        return find(room).orElseGet(() -> issue(Pass.visiting(room, Token.SECRET.make(random))));
    }

    /** The rooms in which this browser has a seat, the latest first. */
    public List<Pass> seats() {
        List<Pass> seats = store.all(Pass.FORMAT);
        seats.removeIf(pass -> !pass.isSeat());
        seats.sort((a, b) -> Long.compare(b.at(), a.at()));
        return seats;
    }

    /** The same rooms: first those that await the player, then the unfinished ones. */
    public List<Pass> byUrgency() {
        List<Pass> seats = seats();
        seats.sort((a, b) -> urgency(b) - urgency(a));
        return seats;
    }

    /** The unfinished game that was played last. */
    public Optional<Pass> toContinue() {
        for (Pass pass : seats()) {
            if (pass.isUnfinished()) {
                return Optional.of(pass);
            }
        }
        return Optional.empty();
    }

    /** The other secrets that this browser has had for a room. */
    List<String> spares(String room) {
        List<String> secrets = new ArrayList<>();
        for (String id : store.ids(SPARE)) {
            if (id.startsWith(room + ".")) {
                secrets.add(id.substring(room.length() + 1));
            }
        }
        return secrets;
    }

    /** The stored pass may be one that was restored while this tab was open. Neither secret is lost. */
    void save(Pass pass) {
        if (pass.terms().tournament().isPresent()) {
            // The tournament leads its players to their games.
            return;
        }
        Pass stored = find(pass.room()).orElse(pass);
        if (!stored.secret().equals(pass.secret())) {
            store.write(SPARE, (pass.isSeat() ? stored : pass).spareId(), true);
            if (!pass.isSeat()) {
                return;
            }
        }
        store.write(Pass.FORMAT, pass.room(), pass);
    }

    private Pass issue(Pass blank) {
        Pass pass = blank.seenAt(clock.getAsLong());
        save(pass);
        return pass;
    }

    private static int urgency(Pass pass) {
        return pass.awaitsPlayer() ? 2 : pass.isUnfinished() ? 1 : 0;
    }
}
