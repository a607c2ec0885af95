package fourinarow.app.online.socket;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.concurrent.locks.ReentrantLock;

/** The real time, plus what a test adds. */
final class TestClock extends Clock {
    private volatile Duration ahead = Duration.ZERO;

    /** While a test holds this, the rooms' thread waits at its next look at the clock. */
    final ReentrantLock gate = new ReentrantLock();

    void advance(Duration time) {
        ahead = ahead.plus(time);
    }

    @Override
    public Instant instant() {
        gate.lock();
        try {
            return Instant.now().plus(ahead);
        } finally {
            gate.unlock();
        }
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException();
    }
}
