package fourinarow.app.online.lookup;

import com.eclipsesource.json.Json;
import fourinarow.app.online.batch.Services;
import fourinarow.app.online.origin.Senders;
import fourinarow.app.online.quota.Allowances;
import fourinarow.app.online.rules.Limit;
import fourinarow.app.online.rules.SavedTournament;
import fourinarow.app.online.store.TournamentStore;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.JoinCode;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.TooManyRequestsResponse;
import java.sql.SQLException;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the tournament of a code. Only wrong guesses count against an address. One pupil may use up those of a whole
 * class, so an address can always have a code that it has had before, or that belongs to a tournament of its own.
 */
final class CodeRoute implements Handler {
    private static final int MOST_REMEMBERED = 10_000;

    private final Services server;
    private final Senders senders;
    private final TournamentStore tournaments;
    private final Allowances guesses;

    /** Each is an address and a code that it got right, the oldest first. */
    private final Set<String> known = new LinkedHashSet<>();

    CodeRoute(Services server, Senders senders) {
        this.server = server;
        this.senders = senders;
        tournaments = server.tournaments();
        guesses = new Allowances(server.limits().of(Limit.WRONG_CODES_PER_ADDRESS_PER_HOUR), Duration.ofHours(1));
    }

    @Override
    public void handle(Context context) throws SQLException {
        Optional<String> sender = senders.of(context);
        Optional<JoinCode> code = JoinCode.parse(context.pathParam("code"));
        Optional<SavedTournament> found = (code.isPresent()
                        ? tournaments.find(code.get())
                        : Optional.<SavedTournament>empty())
                .filter(saved -> saved.tournament().open() && server.isAlive(saved.life()));
        context.header(Header.CACHE_CONTROL, "no-store");
        if (found.isPresent() && (sender.isEmpty() || mayHave(sender.get(), found.get()))) {
            context.contentType("application/json")
                    .result(Json.object().add("tournament", found.get().id()).toString());
        } else if (found.isEmpty() && guesses.take(sender)) {
            throw new NotFoundResponse("no open tournament has that code");
        } else {
            server.metrics().refused(Denial.TOO_FAST);
            throw new TooManyRequestsResponse("too many wrong codes from your address");
        }
    }

    private synchronized boolean mayHave(String address, SavedTournament tournament) throws SQLException {
        String pair = address + " " + tournament.id();
        if (guesses.hasLeft(Optional.of(address)) && known.add(pair) && known.size() > MOST_REMEMBERED) {
            known.remove(known.iterator().next());
        }
        return known.contains(pair) || tournament.life().opener().equals(Optional.of(tournaments.opener(address)));
    }
}
