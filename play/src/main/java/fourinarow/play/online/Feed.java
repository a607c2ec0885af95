package fourinarow.play.online;

import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Request;
import java.util.Optional;

/**
 * What a tab knows of a room or a tournament.
 *
 * @param seen the server's latest word
 * @param pending what the player has asked for, and the server has not answered yet
 */
public record Feed<S>(Link link, Optional<S> seen, Optional<Request> pending, Optional<Setback> setback) {
    public enum Link {
        CONNECTING,
        LIVE,
        LOST,
        /** The server knows no such room or tournament. */
        ENDED
    }

    /**
     * The latest refusal.
     *
     * @param request empty unless it was the player's pending one, or an arrival that the server misunderstood
     */
    public record Setback(Denial reason, Optional<Request> request) {
        /** Whether the request only came too late, so that the state which follows tells why. */
        public boolean isOvertaken() {
            return reason == Denial.ILLEGAL || reason == Denial.NO_SEAT;
        }
    }

    public boolean isLive() {
        return link == Link.LIVE;
    }

    Feed<S> asking(Request request) {
        return new Feed<>(link, seen, Optional.of(request), Optional.empty());
    }

    Feed<S> answered() {
        return new Feed<>(link, seen, Optional.empty(), setback);
    }

    /** A refusal of the player's own request is still to be read. */
    Feed<S> seeing(S state) {
        return new Feed<>(Link.LIVE, Optional.of(state), pending, setback.filter(old -> old.request.isPresent()));
    }

    Feed<S> refused(Denial reason, boolean ofPending) {
        if (reason == Denial.NO_ROOM || (reason == Denial.TAKEN && !isLive())) {
            return new Feed<>(Link.ENDED, seen, pending, Optional.empty());
        }
        Setback refusal = new Setback(reason, ofPending ? pending : Optional.empty());
        return new Feed<>(link, seen, ofPending ? Optional.empty() : pending, Optional.of(refusal));
    }

    /** The server has made something else than this asked for. */
    Feed<S> misunderstood(Request arrival) {
        return new Feed<>(link, seen, pending, Optional.of(new Setback(Denial.OUTDATED, Optional.of(arrival))));
    }

    Feed<S> withoutSetback() {
        return new Feed<>(link, seen, pending, Optional.empty());
    }

    Feed<S> lost() {
        return link == Link.ENDED ? this : new Feed<>(Link.LOST, seen, pending, setback);
    }
}
