package fourinarow.app.match;

/** A move that did not come, or was not one. It loses the game. */
final class Forfeit extends Exception {
    Forfeit(String cause) {
        super(cause);
    }
}
