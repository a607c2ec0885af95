package fourinarow.play.protocol;

/** A player's place in a room. It stays while the colours swap. */
public enum Seat {
    HOST,
    GUEST;

    public Seat other() {
        return this == HOST ? GUEST : HOST;
    }
}
