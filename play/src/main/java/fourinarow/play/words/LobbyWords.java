package fourinarow.play.words;

import fourinarow.engine.game.Side;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Room;

/** Getting into an online game, and what can stand in the way. */
public final class LobbyWords {
    public static final String INVITATION_READY = "Your invitation is ready. Waiting for a friend to join.";
    public static final String COPIED = "Link copied";
    public static final String COPY_BY_HAND = "The link is selected. Copy it from there.";
    public static final String SHARE_TEXT = "Play Four in a Row with me";

    private LobbyWords() {}

    public static String invitedBy(Room room) {
        return (room.host().name().isEmpty() ? "A friend" : room.host().name()) + " invites you to play";
    }

    public static String order(Side side) {
        return side == Side.RED ? "You play red, and go first" : "You play yellow, and go second";
    }

    /** What is wrong with the line or the server; empty if nothing is. */
    public static String trouble(RoomState visit, boolean deviceOnline) {
        if (visit.refusal().isPresent()) {
            return refusal(visit.refusal().get(), visit.link() == RoomState.Link.LIVE);
        }
        if (visit.link() != RoomState.Link.LOST) {
            return "";
        }
        if (visit.pending().isPresent()) {
            return "No connection, so not sent yet. Keep this page open.";
        }
        return deviceOnline
                ? "Can’t reach the server. Trying again…"
                : "You are offline. Online play needs a connection.";
    }

    private static String refusal(Denial refusal, boolean inRoom) {
        String next = inRoom ? " Please try again." : " Trying again…";
        return switch (refusal) {
            case NOT_SAVED -> "The server could not save that." + next;
            case FULL -> "The server or this game has no room just now." + next;
            case TOO_FAST -> "Too many requests came from your network." + next;
            default -> "The server did not understand this page. Please reload it.";
        };
    }
}
