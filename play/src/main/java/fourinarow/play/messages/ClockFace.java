package fourinarow.play.messages;

import static fourinarow.play.messages.Message.say;

/** Time that is running out, in words. */
public final class ClockFace {
    public static final int SECOND = 1000;
    public static final int HOUR = 3600 * SECOND;

    private ClockFace() {}

    /** Such as "2:05" or "23 h". It shows zero only once the time is up. */
    public static Message of(int millis) {
        if (millis > HOUR) {
            return say("clock.hours").with("hours", (millis + HOUR / 2) / HOUR);
        }
        int seconds = wholeSeconds(millis);
        return say("clock.face")
                .with("minutes", seconds / 60)
                .with("tens", seconds % 60 / 10)
                .with("ones", seconds % 10);
    }

    public static Message warning(int millis) {
        int seconds = wholeSeconds(millis);
        return seconds > 60
                ? say("clock.minutes-left").with("minutes", seconds / 60)
                : say("clock.seconds-left").with("seconds", seconds);
    }

    /** The milliseconds until it shows another second. */
    public static int untilTick(int millis) {
        return (millis - 1) % SECOND + 1;
    }

    private static int wholeSeconds(int millis) {
        return (millis + SECOND - 1) / SECOND;
    }
}
