package fourinarow.play.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.play.game.Mode;
import fourinarow.play.game.Person;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.game.RulesWords;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Results;
import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import java.util.Optional;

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
        Feed<?> feed = state.feed();
        // Whoever finds the seat taken is watching by now.
        Optional<Feed.Setback> setback =
                feed.setback().filter(refusal -> !refusal.isOvertaken() && refusal.reason() != Denial.TAKEN);
        if (setback.isPresent()) {
            return refusal(setback.get());
        }
        return feed.link() == Feed.Link.LOST && feed.pending().isPresent()
                ? say("lobby.not-sent")
                : noLine(feed, deviceOnline);
    }

    public static Message noLine(Feed<?> feed, boolean deviceOnline) {
        return feed.link() != Feed.Link.LOST
                ? Message.NONE
                : deviceOnline ? say("lobby.unreachable") : say("lobby.offline");
    }

    public static Message refusal(Feed.Setback setback) {
        Message next = setback.request().isPresent() ? say("lobby.try-again") : say("lobby.trying-again");
        return switch (setback.reason()) {
            case NOT_SAVED -> say("lobby.not-saved").then(next);
            case FULL -> say("lobby.full").then(next);
            case TOO_FAST -> say("lobby.too-fast").then(next);
            default ->
                setback.request().orElse(null) instanceof Request.Arrival
                        ? say("lobby.classic-only")
                        : say("lobby.not-understood");
        };
    }

    /** What Continue would open. */
    public static Message saved(RoomSummary room) {
        return isInvitation(room)
                ? say("lobby.saved-invitation")
                : room.game().rules().isClassic()
                        ? HistoryWords.game(
                                PlayerWords.kind(Mode.ONLINE), room.game().length())
                        : RulesWords.after(
                                PlayerWords.kind(Mode.ONLINE), room.game().rules());
    }

    public static Message opponent(RoomSummary room, String you) {
        if (isInvitation(room)) {
            return say("lobby.invitation");
        }
        return Person.friendsName(room.players().friend(), you)
                .map(name -> say("lobby.against").with("name", name))
                .orElse(say("lobby.against-friend"));
    }

    /** The friend's name alone, where there is little room. */
    public static Message friend(RoomSummary room, String you) {
        if (isInvitation(room)) {
            return say("lobby.invitation");
        }
        return Person.friendsName(room.players().friend(), you)
                .map(name -> say("name").with("name", name))
                .orElse(say("room.friend"));
    }

    /** How a room stands, in a word or two. */
    public static Message status(RoomSummary room) {
        if (room.note() == RoomSummary.Note.MISSING) {
            return say("lobby.missing");
        } else if (room.stage() == RoomSummary.Stage.PLAYING
                && room.terms().pace().isLive()
                && !room.unbegun()) {
            return say("lobby.clock-running").with("you", room.isPlayersTurn());
        } else if (room.isPlayersTurn()) {
            return say("your-turn");
        } else if (room.note() == RoomSummary.Note.ASKED) {
            return say("lobby.asked").with("rematch", room.stage() == RoomSummary.Stage.FINISHED);
        }
        return room.stage() == RoomSummary.Stage.FINISHED && room.unbegun()
                ? say("room.called-off")
                : say("lobby.stage").with("stage", room.stage());
    }

    /** The same, but a finished room tells how its last game went. */
    public static Message status(SavedSeat seat, Results results) {
        RoomSummary room = seat.summary();
        return new RoomRecords(results, seat.room())
                .find(seat.settled(), room.game())
                .filter(last -> room.stage() == RoomSummary.Stage.FINISHED && room.note() == RoomSummary.Note.NONE)
                .map(HistoryWords::result)
                .orElse(status(room));
    }

    private static boolean isInvitation(RoomSummary room) {
        return room.stage() == RoomSummary.Stage.UNOPENED || room.stage() == RoomSummary.Stage.INVITING;
    }
}
