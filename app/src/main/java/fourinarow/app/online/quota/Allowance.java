package fourinarow.app.online.quota;

import java.time.Duration;

/** A rate limit: so many uses in a period, which may come all at once and are earned back evenly. */
public final class Allowance {
    private final long periodNanos;
    private final long nanosPerUse;
    private long wholeAgainAt = System.nanoTime();

    public Allowance(int uses, Duration period) {
        periodNanos = period.toNanos();
        nanosPerUse = periodNanos / uses;
    }

    public boolean take() {
        long now = System.nanoTime();
        long owed = Math.max(wholeAgainAt - now, 0) + nanosPerUse;
        if (owed > periodNanos) {
            return false;
        }
        wholeAgainAt = now + owed;
        return true;
    }

    boolean hasLeft() {
        return wholeAgainAt - System.nanoTime() + nanosPerUse <= periodNanos;
    }

    boolean isWhole() {
        return wholeAgainAt - System.nanoTime() <= 0;
    }
}
