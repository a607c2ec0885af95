package fourinarow.app.online.rules;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * One server's limits.
 *
 * @param chosen those that differ from the standard
 * @param heartbeat how often sockets are pinged; one that is silent for three beats is dropped
 */
public record Limits(Map<Limit, Integer> chosen, Duration heartbeat) {
    public static final Limits STANDARD = new Limits(Map.of(), Duration.ofSeconds(10));

    public static final int HIGHEST = 1_000_000_000;
    public static final int MESSAGE_BYTES = 1024;
    public static final int UNREAD_MESSAGES = 64;
    public static final int WAITING_REQUESTS = 20_000;
    public static final int WARNINGS_PER_MINUTE = 20;
    public static final Duration INVITATION_LIFE = Duration.ofDays(7);
    public static final Duration GAME_LIFE = Duration.ofDays(30);

    public int of(Limit limit) {
        return chosen.getOrDefault(limit, limit.standard);
    }

    public Limits with(Limit limit, int value) {
        Map<Limit, Integer> more = new HashMap<>(chosen);
        more.put(limit, value);
        return new Limits(Map.copyOf(more), heartbeat);
    }

    public Duration silence() {
        return heartbeat.multipliedBy(3);
    }
}
