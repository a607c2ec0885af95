package fourinarow.play.tournament;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import fourinarow.play.Slugs;
import fourinarow.play.online.Credentials;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentTerms;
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
        /** A screen that shows everyone, and is never saved. */
        PROJECTOR,
        VISITOR,
        PLAYER,
        /** The organiser has pressed Create, and the server has not answered yet. */
        FOUNDER,
        ORGANISER
    }

    public record Summary(Role role, TournamentTerms terms, boolean over) {
        Summary after(TournamentState state) {
            Role least = role == Role.PROJECTOR ? role : Role.VISITOR;
            return new Summary(
                    state.organiser() ? Role.ORGANISER : state.you().isPresent() ? Role.PLAYER : least,
                    state.terms(),
                    state.stage() == TournamentState.Stage.OVER);
        }

        Summary ended() {
            return new Summary(role, terms, true);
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
                ? new TournamentRequest.Organise(tournament(), credentials.secret(), summary.terms)
                : new TournamentRequest.Follow(
                        tournament(), credentials.secret(), role() == Role.PROJECTOR, Request.VERSION);
    }

    SavedEntry with(Summary other) {
        return new SavedEntry(credentials, at, other, whereabouts);
    }

    SavedEntry in(Optional<String> room, boolean away) {
        return new SavedEntry(credentials, at, summary, new Whereabouts(room, away));
    }

    private JsonObject write() {
        return summary.terms
                .addTo(new JsonObject().add("at", at).add("role", Slugs.of(summary.role)))
                .add("over", summary.over)
                .add("room", whereabouts.room.orElse(""))
                .add("away", whereabouts.away);
    }

    private static SavedEntry read(String key, Fields fields) {
        Summary summary =
                new Summary(fields.choice("role", Role.values()), TournamentTerms.in(fields), fields.flag("over"));
        Whereabouts whereabouts =
                new Whereabouts(Optional.of(fields.text("room")).filter(Token.ROOM::fits), fields.flag("away"));
        return new SavedEntry(Credentials.of(key), fields.time("at"), summary, whereabouts);
    }
}
