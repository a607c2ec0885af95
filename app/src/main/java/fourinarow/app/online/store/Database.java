package fourinarow.app.online.store;

import java.io.IOException;
import java.sql.SQLException;

/** What differs between SQLite and PostgreSQL. The tables and the statements about them are the same. Thread-safe. Its
 * {@code toString} says where it is. */
public interface Database extends AutoCloseable {
    /** Outside a transaction: each statement stands for itself. */
    <T> T read(Sql.Work<T> work) throws SQLException;

    /** Does all of the work or none, and returns once it is on the disk. */
    <T> T write(Sql.Work<T> work) throws SQLException;

    /** Follows a column's name in a condition: it is one of the strings in a parameter, which is a JSON array. */
    String isAmong();

    /** An expression for the database's own time, in milliseconds since 1970. */
    String clock();

    /** Throws if a table that a move needs is locked. Where all tables share one lock, any write shows that. */
    default void checkWritable() throws SQLException {}

    /** Throws unless the database is sound, and takes a write now. */
    void probe() throws SQLException;

    /** Random text that all its servers share, and that no backup of the games holds. */
    String addressSalt() throws SQLException;

    Peers peers();

    /** Leaves word of this server's address, for a second one that it must turn away. */
    default void servedAt(String url) throws IOException {}

    @Override
    void close() throws IOException;
}
