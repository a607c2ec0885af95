package fourinarow.app.rooms;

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

    static final int MESSAGE_BYTES = 1024;
    static final int MESSAGES_PER_TEN_SECONDS = 100;
    static final int UNREAD_MESSAGES = 64;
    static final int WAITING_REQUESTS = 20_000;
    static final int WARNINGS_PER_MINUTE = 20;
    static final Duration INVITATION_LIFE = Duration.ofDays(7);
    static final Duration GAME_LIFE = Duration.ofDays(30);

    Duration silence() {
        return heartbeat.multipliedBy(3);
    }
}
