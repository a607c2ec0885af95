package fourinarow.app.match;

import fourinarow.engine.game.Side;
import fourinarow.play.game.Start;

/**
 * A game that is to be played.
 *
 * @param number its place among all the games, from 0. In an even one the first competitor is red
 */
record Fixture(int number, Competitor first, Competitor second, Start start) {
    /** The first competitor's. */
    Side side() {
        return Side.toMoveAfter(number);
    }

    Competitor playing(Side colour) {
        return colour == side() ? first : second;
    }

    boolean stands() {
        return first.withdrawal().isEmpty() && second.withdrawal().isEmpty();
    }
}
