package fourinarow.engine.slate;

/** The kinds of line that a player notices on one move. It thinks as if the others did not count, for either side. */
public record Sight(boolean columns, boolean rows, boolean diagonals) {
    public static final Sight FULL = new Sight(true, true, true);
}
