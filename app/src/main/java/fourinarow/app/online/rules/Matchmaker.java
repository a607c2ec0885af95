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

    private final List<Entrant> waiting = new ArrayList<>();
    private final List<Couple> couples = new ArrayList<>();
    private final boolean onlyTwo;

    private Matchmaker(List<Entrant> entrants) {
        List<Entrant> in = entrants.stream()
                .filter(entrant -> entrant.status() == Entrant.Status.IN)
                .toList();
        onlyTwo = in.size() == 2;
        in.stream()
                .filter(entrant -> !entrant.playing())
                .sorted(Comparator.comparingLong(Entrant::freeSince))
                .forEach(waiting::add);
    }

    static List<Couple> pair(List<Entrant> entrants) {
        return new Matchmaker(entrants).pairAll();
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
                || (one.form().lastOpponent() != other.number() && other.form().lastOpponent() != one.number());
    }

    /** Of two who are both owed the same colour, one would fall further behind. That weighs like a gap in points. */
    private static int distance(Entrant one, Entrant other) {
        int sameDebt = Math.max(0, one.form().redLead() * other.form().redLead());
        return Math.abs(one.form().points() - other.form().points()) + 3 * sameDebt;
    }
}
