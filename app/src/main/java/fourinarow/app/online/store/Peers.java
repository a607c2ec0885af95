package fourinarow.app.online.store;

import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The other servers on the same database. Each method's default is right where there can be none. */
public interface Peers {
    Peers NONE = new Peers() {};

    /**
     * Both are called on any thread.
     *
     * @param changed gets rooms that another server has changed, or in which someone has come or gone
     * @param missedNews means that any room may have changed
     */
    default void listen(Consumer<List<String>> changed, Runnable missedNews) {}

    /** Tells them of changed rooms, when and if this transaction commits. */
    default void announce(Sql transaction, Collection<String> rooms) throws SQLException {}

    /** The keys of the sockets that they have open, by room. */
    default Map<String, List<String>> audiences(Collection<String> rooms) throws SQLException {
        return Map.of();
    }

    /** Tells them the keys of the sockets that this server has open in some rooms. */
    default void publish(Map<String, List<String>> audiences) throws SQLException {}

    /** To be called at least every second. False if they had given this server up, and know nothing that it published. */
    default boolean renewLease() throws SQLException {
        return true;
    }
}
