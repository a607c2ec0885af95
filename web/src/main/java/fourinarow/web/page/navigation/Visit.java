package fourinarow.web.page.navigation;

/** A stay at one route. It opens when the address first names the route, and may outlive many screens. */
public interface Visit {
    /** A new screen, for the address and the state as they are now. */
    Screen screen();

    /** Whether it goes on at that address, and does not give way to another. */
    default boolean covers(Address address) {
        return false;
    }

    /** Whether the player would lose on time by leaving. */
    default boolean hasRunningClock() {
        return false;
    }

    /** The player is back at the page. */
    default void wake() {}

    /** The player has pressed something. Browsers grant some things only then. */
    default void pressed() {}

    /** Runs after its last screen has closed, and before the next visit opens. */
    default void close() {}
}
