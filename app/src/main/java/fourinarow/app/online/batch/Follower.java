package fourinarow.app.online.batch;

import fourinarow.app.online.rules.Keys;
import fourinarow.app.online.rules.SavedTournament;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.TournamentRequest;

/**
 * Whom a socket speaks for, and in which room or tournament.
 *
 * @param key that of its secret. Seats and rights follow from this and the saved state
 */
public record Follower(String id, String key, boolean ofTournament, boolean wantsEveryone, int version) {
    public Follower(Request.Arrival arrival) {
        this(
                arrival.id(),
                Keys.ofSecret(arrival.secret()),
                arrival instanceof TournamentRequest,
                arrival instanceof TournamentRequest.Follow follow && follow.everyone(),
                arrival.version());
    }

    boolean canFollow(Room room) {
        return version >= room.leastVersion();
    }

    boolean canFollow(SavedTournament tournament) {
        return version >= tournament.terms().leastVersion();
    }
}
