package fourinarow.app.online.socket;

import java.time.Duration;

/** A rate limit: so many uses in a period, which may come all at once and are earned back evenly. */
final class Allowance {
    private final long periodNanos;
    private final long nanosPerUse;
    private long wholeAgainAt = System.nanoTime();

    Allowance(int uses, Duration period) {
        periodNanos = period.toNanos();
        nanosPerUse = periodNanos / uses;
    }

    boolean take() {
        long now = System.nanoTime();
        long owed = Math.max(wholeAgainAt - now, 0) + nanosPerUse;
        if (owed > periodNanos) {
            return false;
        }
        wholeAgainAt = now + owed;
        return true;
    }

    boolean isWhole() {
        return wholeAgainAt - System.nanoTime() <= 0;
    }
}
