package fourinarow.play.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.play.game.Mode;
import fourinarow.play.game.Person;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Results;
import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;

/** Getting into an online game, and what can stand in the way. */
public final class LobbyWords {
    private LobbyWords() {}

    public static Message invitedBy(Room room, String you) {
        return Person.friendsName(room.host().name(), you)
                .map(name -> say("lobby.invited-by").with("name", name))
                .orElse(say("lobby.invited"));
    }

    /** Who moves first after a fair start is not known until it is drawn. */
    public static Message order(Room room) {
        Side side = room.side(Seat.GUEST);
        if (room.terms().fair()) {
            return say("lobby.colour").with("side", side);
        }
        return room.current().toMove() == side
                ? say("lobby.you-first").with("side", side)
                : say("lobby.you-second").with("side", side);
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

    public static Message refusal(Denial denial, boolean inRoom) {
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
                : HistoryWords.game(PlayerWords.kind(Mode.ONLINE), pass.game().length());
    }

    public static Message opponent(Pass pass, String you) {
        if (isInvitation(pass)) {
            return say("lobby.invitation");
        }
        return Person.friendsName(pass.friend(), you)
                .map(name -> say("lobby.against").with("name", name))
                .orElse(say("lobby.against-friend"));
    }

    /** The friend's name alone, where there is little room. */
    public static Message friend(Pass pass, String you) {
        if (isInvitation(pass)) {
            return say("lobby.invitation");
        }
        return Person.friendsName(pass.friend(), you)
                .map(name -> say("name").with("name", name))
                .orElse(say("room.friend"));
    }

    /** How a room stands, in a word or two. */
    public static Message status(Pass pass) {
        if (pass.note() == Pass.Note.MISSING) {
            return say("lobby.missing");
        } else if (pass.stage() == Pass.Stage.PLAYING && pass.terms().pace().isLive()) {
            return say("lobby.clock-running").with("you", pass.isPlayersTurn());
        } else if (pass.isPlayersTurn()) {
            return say("your-turn");
        } else if (pass.note() == Pass.Note.ASKED) {
            return say("lobby.asked").with("rematch", pass.stage() == Pass.Stage.FINISHED);
        }
        return say("lobby.stage").with("stage", pass.stage());
    }

    /** The same, but a finished room tells how its last game went. */
    public static Message status(Pass pass, Results results) {
        return results.find(RoomRecords.resultId(pass, pass.settled()))
                .filter(last -> pass.stage() == Pass.Stage.FINISHED && pass.note() == Pass.Note.NONE)
                .filter(last -> last.moves().equals(pass.game().toString()))
                .map(HistoryWords::result)
                .orElse(status(pass));
    }

    private static boolean isInvitation(Pass pass) {
        return pass.stage() == Pass.Stage.UNOPENED || pass.stage() == Pass.Stage.INVITING;
    }
}
