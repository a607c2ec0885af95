package fourinarow.app.online.socket;

import fourinarow.app.online.store.Database;
import fourinarow.app.online.store.Peers;
import fourinarow.app.online.store.Sql;
import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.locks.ReentrantLock;

/** A real database as one server has it, with a clock that a test can set and a line that it can freeze. */
final class TestDatabase implements Database {
    /** While a test holds this, the server waits at its next use of the games. */
    final ReentrantLock line = new ReentrantLock();

    private final Database real;
    private final TestClock clock;

    TestDatabase(Database real, TestClock clock) {
        this.real = real;
        this.clock = clock;
    }

    @Override
    public <T> T read(Sql.Work<T> work) throws SQLException {
        line.lock();
        try {
            return real.read(work);
        } finally {
            line.unlock();
        }
    }

    @Override
    public <T> T write(Sql.Work<T> work) throws SQLException {
        line.lock();
        try {
            return real.write(work);
        } finally {
            line.unlock();
        }
    }

    @Override
    public String isAmong() {
        return real.isAmong();
    }

    @Override
    public String clock() {
        return clock.shift(real.clock());
    }

    @Override
    public void checkWritable() throws SQLException {
        real.checkWritable();
    }

    @Override
    public void probe() throws SQLException {
        real.probe();
    }

    @Override
    public String addressSalt() throws SQLException {
        return real.addressSalt();
    }

    @Override
    public Peers peers() {
        return real.peers();
    }

    @Override
    public void close() throws IOException {
        real.close();
    }
}
