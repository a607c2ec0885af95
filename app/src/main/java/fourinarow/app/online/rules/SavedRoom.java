package fourinarow.app.online.rules;

import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import java.time.Instant;
import java.util.Optional;

/** A room, and the {@link Keys} to its seats. */
public record SavedRoom(String id, Lifetime life, Room room, String hostKey, Optional<String> guestKey) {
    public Optional<Seat> seat(String key) {
        return key.equals(hostKey)
                ? Optional.of(Seat.HOST)
                : guestKey.filter(key::equals).map(held -> Seat.GUEST);
    }

    public boolean isTurnOf(String key) {
        return seat(key).filter(room::isTurnOf).isPresent();
    }

    public SavedRoom with(Room changed) {
        return new SavedRoom(id, life, changed, hostKey, guestKey);
    }

    public SavedRoom with(Lifetime changed) {
        return new SavedRoom(id, changed, room, hostKey, guestKey);
    }

    /** The room after a request from the holder of a key. Only a move, or the guest's arrival, renews it. */
    public SavedRoom after(String key, Request request, RoomRules rules, Instant now) throws RefusedException {
        Optional<Seat> seat = seat(key);
        if (seat.isEmpty()) {
            RefusedException.require(request instanceof Request.Join, Denial.NO_SEAT);
            RefusedException.require(guestKey.isEmpty(), Denial.TAKEN);
            Lifetime renewed = life.atLeastUntil(now.plus(Limits.INVITATION_LIFE));
            return new SavedRoom(id, renewed, rules.apply(room, Seat.GUEST, request), hostKey, Optional.of(key));
        }
        if (request instanceof Request.Cancel) {
            RefusedException.require(guestKey.isEmpty(), Denial.ILLEGAL);
            return with(life.ended());
        }
        SavedRoom next = with(rules.apply(room, seat.get(), request));
        boolean moved = request instanceof Request.Play && !next.equals(this);
        return moved ? next.with(life.atLeastUntil(now.plus(Limits.GAME_LIFE))) : next;
    }
}
