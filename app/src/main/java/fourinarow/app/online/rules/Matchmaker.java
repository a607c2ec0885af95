package fourinarow.app.online.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Pairs a tournament's free players: whoever has waited longest gets the nearest score. */
final class Matchmaker {
    record Couple(Entrant red, Entrant yellow) {
        static Couple of(Entrant one, Entrant other) {
            return one.form().redLead() <= other.form().redLead() ? new Couple(one, other) : new Couple(other, one);
        }
    }

    /** How long two who have just met wait for anyone else. */
    private static final long PATIENCE_MILLIS = 10_000;

    private final List<Entrant> waiting = new ArrayList<>();
    private final List<Couple> couples = new ArrayList<>();
    private final boolean onlyTwo;
    private final long now;

    private Matchmaker(List<Entrant> entrants, long now) {
        this.now = now;
        onlyTwo = entrants.stream()
                        .filter(entrant -> entrant.status() == Entrant.Status.IN)
                        .count()
                == 2;
        waiting.addAll(free(entrants));
    }

    static List<Couple> pair(List<Entrant> entrants, long now) {
        return new Matchmaker(entrants, now).pairAll();
    }

    /** When two whom {@link #pair} has left over will have waited long enough. */
    static Optional<Long> due(List<Entrant> entrants) {
        return free(entrants).stream().skip(1).findFirst().map(second -> second.freeSince() + PATIENCE_MILLIS);
    }

    /** Whoever has waited longest first. */
    private static List<Entrant> free(List<Entrant> entrants) {
        return entrants.stream()
                .filter(entrant -> entrant.status() == Entrant.Status.IN && !entrant.playing())
                .sorted(Comparator.comparingLong(Entrant::freeSince))
                .toList();
    }

    private List<Couple> pairAll() {
        List<Entrant> left = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Entrant first = waiting.remove(0);
            Optional<Entrant> nearest = waiting.stream()
                    .filter(other -> mayMeet(first, other))
                    .min(Comparator.comparingInt(other -> distance(first, other)));
            if (nearest.isPresent()) {
                waiting.remove(nearest.get());
                couples.add(Couple.of(first, nearest.get()));
            } else {
                left.add(first);
            }
        }
        if (left.size() >= 2) {
            tradePartners(left.get(0), left.get(1));
        }
        return couples;
    }

    /** Two who have just met are left over: each takes one of another couple, so that all four play. */
    private void tradePartners(Entrant one, Entrant other) {
        couples.stream()
                .flatMap(couple -> Stream.of(couple, new Couple(/* red= */ couple.yellow, /* yellow= */ couple.red)))
                .filter(couple -> mayMeet(one, couple.red) && mayMeet(other, couple.yellow))
                .min(Comparator.comparingInt(couple -> distance(one, couple.red) + distance(other, couple.yellow)))
                .ifPresent(parted -> {
                    couples.removeIf(couple -> couple.red.equals(parted.red) || couple.red.equals(parted.yellow));
                    couples.add(Couple.of(one, parted.red));
                    couples.add(Couple.of(other, parted.yellow));
                });
    }

    private boolean mayMeet(Entrant one, Entrant other) {
        return onlyTwo
                || now - Math.max(one.freeSince(), other.freeSince()) >= PATIENCE_MILLIS
                || (one.form().lastOpponent() != other.number() && other.form().lastOpponent() != one.number());
    }

    /** Of two who are both owed the same colour, one would fall further behind. That weighs like a gap in points. */
    private static int distance(Entrant one, Entrant other) {
        int sameDebt = Math.max(0, one.form().redLead() * other.form().redLead());
        return Math.abs(one.form().points() - other.form().points()) + 3 * sameDebt;
    }
}
