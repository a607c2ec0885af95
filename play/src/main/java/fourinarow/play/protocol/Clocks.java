package fourinarow.play.protocol;

import fourinarow.engine.game.Side;

/**
 * The milliseconds that each colour had left when the present turn began, or its clock last stood.
 *
 * @param since when that was, in the server's time, which stands still while no move could be saved
 */
public record Clocks(int red, int yellow, long since) {
    public static final Clocks NONE = new Clocks(0, 0, 0);

    public int of(Side side) {
        return side == Side.RED ? red : yellow;
    }

    public Clocks plus(Side side, int millis) {
        return side == Side.RED ? new Clocks(red + millis, yellow, since) : new Clocks(red, yellow + millis, since);
    }
}
