package fourinarow.engine.notation;

import java.util.Optional;

/**
 * What is known of how a text was written. The reader works out or assumes the rest.
 *
 * @param countFrom the number of the left column, 0 or 1
 * @param secondBegins whether a board's {@code O}, {@code 2} or yellow discs moved first
 * @param bottomUp whether a board's first row is its lowest
 */
public record Conventions(Optional<Integer> countFrom, Optional<Boolean> secondBegins, boolean bottomUp) {
    /** Nothing is known. */
    public static final Conventions UNKNOWN = new Conventions(Optional.empty(), Optional.empty(), false);
}
