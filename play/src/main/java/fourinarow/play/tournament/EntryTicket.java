package fourinarow.play.tournament;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.save.Format;

/**
 * This browser's way into a tournament: its secret, and what it must remember between visits.
 *
 * @param at when it was made, in milliseconds since 1970
 * @param room the game whose end the player has not yet seen and left behind; empty if there is none
 * @param away whether the player sits out only because they went to another screen
 */
public record EntryTicket(
        String tournament,
        String secret,
        long at,
        Role role,
        int minutes,
        Pace pace,
        boolean over,
        String room,
        boolean away) {
    /** What the secret is known to hold, the least first. */
    public enum Role {
        VISITOR,
        PLAYER,
        /** The organiser has pressed Create, and the server has not answered yet. */
        FOUNDER,
        ORGANISER
    }

    public static final Format<EntryTicket> FORMAT = new Format<>("ticket", EntryTicket::write, EntryTicket::read);

    /** The secret is part of it, so that a restored ticket never takes the place of another. */
    String id() {
        return tournament + "." + secret;
    }

    Request arrival() {
        return role == Role.FOUNDER
                ? new TournamentRequest.Organise(tournament, secret, minutes, pace)
                : new TournamentRequest.Follow(tournament, secret);
    }

    EntryTicket seeing(TournamentState state) {
        Role held = state.organiser() ? Role.ORGANISER : state.you().isPresent() ? Role.PLAYER : Role.VISITOR;
        boolean ended = state.stage() == TournamentState.Stage.OVER;
        return new EntryTicket(tournament, secret, at, held, state.minutes(), state.pace(), ended, room, false);
    }

    EntryTicket in(String game) {
        return new EntryTicket(tournament, secret, at, role, minutes, pace, over, game, away);
    }

    EntryTicket steppedAway() {
        return new EntryTicket(tournament, secret, at, role, minutes, pace, over, room, true);
    }

    EntryTicket expired() {
        return new EntryTicket(tournament, secret, at, role, minutes, pace, true, room, away);
    }

    private JsonObject write() {
        return new JsonObject()
                .add("at", at)
                .add("role", Slugs.of(role))
                .add("minutes", minutes)
                .add("pace", Slugs.of(pace))
                .add("over", over)
                .add("room", room)
                .add("away", away);
    }

    private static EntryTicket read(String id, Fields fields) {
        String tournament = Token.leading(id);
        String secret = id.substring(tournament.length() + 1);
        String room = fields.text("room");
        if (!Token.ROOM.fits(tournament) || !Token.SECRET.fits(secret) || !(room.isEmpty() || Token.ROOM.fits(room))) {
            throw new IllegalArgumentException("not a ticket");
        }
        return new EntryTicket(
                tournament,
                secret,
                fields.time("at"),
                fields.choice("role", Role.values()),
                fields.number("minutes"),
                fields.choice("pace", Pace.values()),
                fields.flag("over"),
                room,
                fields.flag("away"));
    }
}
