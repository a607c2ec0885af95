package fourinarow.tools.load;

import fourinarow.engine.rules.Replay;
import fourinarow.play.protocol.Denial;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/** What all the players of a run have seen. */
final class Measurements {
    private static final long MOST_OVERCHARGE_MILLIS = 5000;

    /** Each move's way to the opponent. */
    final Timings relays = new Timings();

    private final Map<Flight, Long> departures = new HashMap<>();
    private final Map<Denial, Integer> refusals = new EnumMap<>(Denial.class);
    private int losses;
    private int doubles;
    private int flags;
    private long overcharge;

    /** A move on its way, known by the game that it leads to. */
    record Flight(String room, int round, Replay game) {}

    synchronized void sent(Flight flight) {
        departures.put(flight, System.nanoTime());
    }

    /** Gives the time at which it was sent, or the earliest there is if it has arrived before. */
    synchronized long arrived(Flight flight) {
        Long sentAt = departures.remove(flight);
        if (sentAt == null) {
            return Long.MIN_VALUE;
        }
        relays.add(System.nanoTime() - sentAt);
        return sentAt;
    }

    /** A player was shown less than the server had already acknowledged. */
    synchronized void lost() {
        losses++;
    }

    /** A player was shown a disc, a round or a win of their own that they had not made. */
    synchronized void doubled() {
        doubles++;
    }

    /** A player lost on time, or had a game called off, without having taken that long. */
    synchronized void flagged() {
        flags++;
    }

    /** A turn cost this much more of a player's clock than they took for it. */
    synchronized void overcharged(long millis) {
        overcharge = Math.max(overcharge, millis);
    }

    synchronized void refused(Denial reason) {
        refusals.merge(reason, 1, Integer::sum);
    }

    synchronized boolean isSound() {
        return losses == 0 && doubles == 0 && flags == 0 && overcharge <= MOST_OVERCHARGE_MILLIS;
    }

    synchronized String summary() {
        return ("%d moves or seats lost, %d applied twice; %d prompt players lost on time,"
                        + " a turn cost at most %d ms too much; requests refused: %s")
                .formatted(losses, doubles, flags, overcharge, refusals.isEmpty() ? "none" : refusals);
    }
}
