package fourinarow.tools.load;

import java.util.ArrayList;
import java.util.List;

/** How long the players of a tournament were free while someone whom they could have met was free too. */
final class Waits {
    private final List<Spell> spells = new ArrayList<>();

    /** A time without a game, in nanoseconds. */
    record Spell(String player, String lastOpponent, long from, long to) {
        long sharedWith(Spell other) {
            boolean mayMeet = !player.equals(other.player)
                    && !lastOpponent.equals(other.player)
                    && !other.lastOpponent.equals(player);
            return mayMeet ? Math.max(0, Math.min(to, other.to) - Math.max(from, other.from)) : 0;
        }
    }

    void add(Spell spell) {
        spells.add(spell);
    }

    /** For each spell that ended between two times, the longest that it had one possible opponent. */
    Timings between(long from, long to) {
        Timings waits = new Timings();
        for (Spell spell : spells) {
            if (spell.to >= from && spell.to < to) {
                waits.add(spells.stream().mapToLong(spell::sharedWith).max().orElseThrow());
            }
        }
        return waits;
    }
}
