package fourinarow.app.online.socket;

import java.time.Duration;
import java.util.concurrent.locks.ReentrantLock;

/** The database's time, plus what a test adds. */
final class TestClock {
    private volatile Duration ahead = Duration.ZERO;

    /** While a test holds this, the rooms' thread waits at its next look at the clock. */
    final ReentrantLock gate = new ReentrantLock();

    void jump(Duration time) {
        ahead = ahead.plus(time);
    }

    /** In place of a database's own expression. */
    String shift(String clock) {
        gate.lock();
        try {
            return clock + " + " + ahead.toMillis();
        } finally {
            gate.unlock();
        }
    }
}
