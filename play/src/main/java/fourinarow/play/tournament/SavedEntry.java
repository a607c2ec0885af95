package fourinarow.play.tournament;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import fourinarow.play.online.Credentials;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.save.Format;
import java.util.Optional;

/**
 * What this browser keeps of a tournament.
 *
 * @param at when it was made, in milliseconds since 1970
 */
public record SavedEntry(Credentials credentials, long at, Summary summary, Whereabouts whereabouts) {
    /** What the secret is known to hold, the least first. */
    public enum Role {
        VISITOR,
        PLAYER,
        /** The organiser has pressed Create, and the server has not answered yet. */
        FOUNDER,
        ORGANISER
    }

    public record Summary(Role role, int minutes, Pace pace, boolean over) {
        static Summary of(TournamentState state) {
            Role role = state.organiser() ? Role.ORGANISER : state.you().isPresent() ? Role.PLAYER : Role.VISITOR;
            return new Summary(role, state.minutes(), state.pace(), state.stage() == TournamentState.Stage.OVER);
        }

        Summary ended() {
            return new Summary(role, minutes, pace, true);
        }
    }

    /**
     * Where the player is.
     *
     * @param room the game whose end they have not yet seen and left behind
     * @param away whether they sit out only because they went to another screen
     */
    public record Whereabouts(Optional<String> room, boolean away) {}

    public static final Format<SavedEntry> FORMAT = new Format<>("ticket", SavedEntry::write, SavedEntry::read);

    public String tournament() {
        return credentials.id();
    }

    public Role role() {
        return summary.role;
    }

    Request arrival() {
        return role() == Role.FOUNDER
                ? new TournamentRequest.Organise(tournament(), credentials.secret(), summary.minutes, summary.pace)
                : new TournamentRequest.Follow(tournament(), credentials.secret());
    }

    SavedEntry with(Summary other) {
        return new SavedEntry(credentials, at, other, whereabouts);
    }

    SavedEntry in(Optional<String> room, boolean away) {
        return new SavedEntry(credentials, at, summary, new Whereabouts(room, away));
    }

    private JsonObject write() {
        return new JsonObject()
                .add("at", at)
                .add("role", Slugs.of(summary.role))
                .add("minutes", summary.minutes)
                .add("pace", Slugs.of(summary.pace))
                .add("over", summary.over)
                .add("room", whereabouts.room.orElse(""))
                .add("away", whereabouts.away);
    }

    private static SavedEntry read(String key, Fields fields) {
        Summary summary = new Summary(
                fields.choice("role", Role.values()),
                fields.number("minutes"),
                fields.choice("pace", Pace.values()),
                fields.flag("over"));
        Whereabouts whereabouts =
                new Whereabouts(Optional.of(fields.text("room")).filter(Token.ROOM::fits), fields.flag("away"));
        return new SavedEntry(Credentials.of(key), fields.time("at"), summary, whereabouts);
    }
}
