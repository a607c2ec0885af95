package fourinarow.app.online.store;

import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The other servers on the same database. Each method's default is right where there can be none. */
public interface Peers {
    Peers NONE = new Peers() {};

    /** A server that has not renewed its lease for this long is taken to be frozen or cut off. */
    Duration SILENCE = Duration.ofSeconds(2);

    /** Is called on any thread. */
    interface Listener {
        /** Another server has changed these. Someone's coming or going changes a room, and its game a tournament. */
        void changed(List<String> rooms, List<String> tournaments);

        /** Anything may have changed. */
        void missedNews();
    }

    default void listen(Listener listener) {}

    /** Tells them of changes, when and if this transaction commits. */
    default void announce(Sql transaction, Collection<String> rooms, Collection<String> tournaments)
            throws SQLException {}

    /** The keys of the sockets that they have open, by room. */
    default Map<String, List<String>> audiences(Collection<String> rooms) throws SQLException {
        return Map.of();
    }

    /** Tells them the keys of the sockets that this server has open in some rooms. */
    default void publish(Map<String, List<String>> audiences) throws SQLException {}

    /**
     * While one of them is frozen or cut off, any player who is on none of the rest may be waiting for it. These are
     * their keys, by room, where a flag falls before the given time.
     */
    default Map<String, List<String>> stranded(long dueBefore) throws SQLException {
        return Map.of();
    }

    /** To be called at least every second. False if they had given this server up, and know nothing that it published. */
    default boolean renewLease() throws SQLException {
        return true;
    }
}
