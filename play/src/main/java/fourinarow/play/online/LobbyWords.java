package fourinarow.play.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.board.BoardWords;
import fourinarow.play.history.GameKind;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Room;

/** Getting into an online game, and what can stand in the way. */
public final class LobbyWords {
    private LobbyWords() {}

    public static Message invitedBy(Room room) {
        String host = room.host().name();
        return host.isEmpty() ? say("lobby.invited") : say("lobby.invited-by").with("name", host);
    }

    /** What is wrong with the line or the server, if anything is. */
    public static Message trouble(RoomState state, boolean deviceOnline) {
        if (state.refusal().isPresent()) {
            return refusal(state.refusal().get(), state.link() == RoomState.Link.LIVE);
        } else if (state.link() != RoomState.Link.LOST) {
            return Message.NONE;
        } else if (state.pending().isPresent()) {
            return say("lobby.not-sent");
        }
        return deviceOnline ? say("lobby.unreachable") : say("lobby.offline");
    }

    private static Message refusal(Denial denial, boolean inRoom) {
        Message next = inRoom ? say("lobby.try-again") : say("lobby.trying-again");
        return switch (denial) {
            case NOT_SAVED -> say("lobby.not-saved").then(next);
            case FULL -> say("lobby.full").then(next);
            case TOO_FAST -> say("lobby.too-fast").then(next);
            default -> say("lobby.not-understood");
        };
    }

    /** What Continue would open. */
    public static Message saved(Pass pass) {
        return isInvitation(pass)
                ? say("lobby.saved-invitation")
                : HistoryWords.game(GameKind.ONLINE, pass.game().length());
    }

    public static Message opponent(Pass pass) {
        if (isInvitation(pass)) {
            return say("lobby.invitation");
        }
        return pass.friend().isEmpty()
                ? say("lobby.against-friend")
                : say("lobby.against").with("name", pass.friend());
    }

    /** The friend may have moved since, so only the player's own turn is certain enough to tell of. */
    public static Message lastSeen(Pass pass) {
        if (isInvitation(pass)) {
            return say("lobby.nobody-joined");
        } else if (!pass.isUnfinished()) {
            return say("lobby.finished").with("moves", pass.game().length());
        }
        return pass.game().position().toMove() == pass.side()
                ? say("lobby.your-turn").with("moves", pass.game().length())
                : BoardWords.moves(pass.game().length());
    }

    private static boolean isInvitation(Pass pass) {
        return pass.stage() == Pass.Stage.UNOPENED || pass.stage() == Pass.Stage.INVITING;
    }
}
