package fourinarow.play.protocol;

/**
 * The latest of the few things that players can say.
 *
 * @param number counts the room's reactions, so that a page can tell a new one
 */
public record Reaction(Kind kind, Seat by, int number) {
    public enum Kind {
        GOOD_LUCK,
        NICE_MOVE,
        OOPS,
        THINKING,
        THANKS,
        GOOD_GAME
    }
}
