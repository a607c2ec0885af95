package fourinarow.engine.solver;

import java.util.Optional;

/**
 * What has been proved of a fate. From a loss in 9 to a win in 8 says that the side to move cannot be beaten in fewer
 * than 9 moves, cannot force a win in fewer than 8, and nothing more.
 *
 * @param atLeast the side to move can force this, or something better
 * @param atMost it can force nothing better than this
 */
public record FateRange(Fate atLeast, Fate atMost) {
    /** Empty for "not known yet". */
    public Optional<Fate> exact() {
        return atLeast.equals(atMost) ? Optional.of(atLeast) : Optional.empty();
    }

    /** Who wins, if that is proved: 1 for the side to move, 0 for neither, -1 for the other. */
    public Optional<Integer> sign() {
        return atLeast.sign() == atMost.sign() ? Optional.of(atLeast.sign()) : Optional.empty();
    }
}
