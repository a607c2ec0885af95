package fourinarow.play.protocol;

/** Who has a room open now. */
public record Presence(boolean host, boolean guest, int watchers) {
    public boolean has(Seat seat) {
        return seat == Seat.HOST ? host : guest;
    }
}
