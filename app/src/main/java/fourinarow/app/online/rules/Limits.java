package fourinarow.app.online.rules;

import java.time.Duration;

/**
 * How much the server takes on. docs/hosting.md states the standard values.
 *
 * @param socketsPerRole in one room: the watchers, and the tabs of each seat
 * @param heartbeat how often sockets are pinged; one that is silent for three beats is dropped
 */
public record Limits(
        int rooms,
        int roomsPerHourPerAddress,
        int sockets,
        int socketsPerAddress,
        int socketsPerRole,
        Duration heartbeat) {
    public static final Limits STANDARD = new Limits(100_000, 60, 10_000, 100, 50, Duration.ofSeconds(10));

    public static final int MESSAGE_BYTES = 1024;
    public static final int MESSAGES_PER_TEN_SECONDS = 100;
    public static final int UNREAD_MESSAGES = 64;
    public static final int WAITING_REQUESTS = 20_000;
    public static final int WARNINGS_PER_MINUTE = 20;
    public static final Duration INVITATION_LIFE = Duration.ofDays(7);
    public static final Duration GAME_LIFE = Duration.ofDays(30);

    public Duration silence() {
        return heartbeat.multipliedBy(3);
    }
}
