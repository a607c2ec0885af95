package fourinarow.app.online.rules;

import static fourinarow.app.online.rules.RefusedException.require;
import static fourinarow.play.protocol.Denial.ILLEGAL;

import fourinarow.app.online.rules.Entrant.Status;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;
import java.util.List;

/**
 * What players and the organiser may ask of a tournament. A request that has been granted already changes nothing.
 *
 * @param now the server's time
 */
public record TournamentRules(long now, Limits limits) {
    public static Tournament organise(TournamentTerms terms) throws RefusedException {
        int minutes = terms.minutes();
        require(
                minutes >= 1
                        && minutes <= TournamentTerms.LONGEST_MINUTES
                        && terms.pace().isLive(),
                Denial.MALFORMED);
        require(!terms.fair() || terms.rules().isClassic(), Denial.MALFORMED);
        String title = Names.tidy(terms.title(), TournamentTerms.LONGEST_TITLE);
        return new Tournament(
                new TournamentTerms(title, minutes, terms.pace(), terms.fair(), terms.rules()),
                Stage.WAITING,
                0,
                true,
                0,
                List.of());
    }

    Tournament apply(Tournament tournament, String key, boolean organiser, Request request) throws RefusedException {
        if (request instanceof Request.Join join) {
            return join(tournament, key, join.name());
        }
        if (request instanceof TournamentRequest.SitOut sitOut) {
            Entrant player = tournament
                    .entrant(key)
                    .filter(entrant -> entrant.status() != Status.REMOVED)
                    .orElseThrow(() -> new RefusedException(Denial.NO_SEAT));
            return tournament.with(player.with(sitOut.out() ? Status.OUT : Status.IN));
        }
        require(request instanceof TournamentRequest, Denial.MALFORMED);
        require(organiser, Denial.NO_SEAT);
        if (request instanceof TournamentRequest.Advance advance) {
            return advance(tournament, advance.stage());
        } else if (request instanceof TournamentRequest.Admit admit) {
            require(!admit.open() || tournament.stage().compareTo(Stage.RUNNING) <= 0, ILLEGAL);
            return tournament.admitting(admit.open());
        } else if (request instanceof TournamentRequest.Rename rename) {
            return named(tournament, entrant(tournament, rename.player()), rename.name());
        }
        return tournament.with(entrant(tournament, ((TournamentRequest.Remove) request).player())
                .with(Status.REMOVED));
    }

    /** A player cannot change a name, or they could undo the organiser's choice. */
    private Tournament join(Tournament tournament, String key, String name) throws RefusedException {
        if (tournament.entrant(key).isPresent()) {
            return tournament;
        }
        int number = tournament.entrants().size() + 1;
        require(tournament.open(), ILLEGAL);
        require(number <= limits.of(Limit.TOURNAMENT_PLAYERS), Denial.FULL);
        return named(tournament, new Entrant(number, key, "", Status.IN, Entrant.Form.NEW, "", now), name);
    }

    private Tournament advance(Tournament tournament, Stage stage) throws RefusedException {
        if (stage.compareTo(tournament.stage()) <= 0) {
            return tournament;
        }
        if (stage != Stage.RUNNING) {
            return tournament.at(stage, now);
        }
        require(tournament.standings().size() >= 2, ILLEGAL);
        return tournament.at(stage, now + tournament.terms().millis());
    }

    private static Tournament named(Tournament tournament, Entrant entrant, String wanted) throws RefusedException {
        String name = Names.tidy(wanted);
        require(!name.isEmpty(), ILLEGAL);
        require(
                tournament.entrants().stream()
                        .filter(other -> other.number() != entrant.number() && other.status() != Status.REMOVED)
                        .noneMatch(other -> other.name().equalsIgnoreCase(name)),
                Denial.TAKEN);
        return tournament.with(entrant.named(name));
    }

    private static Entrant entrant(Tournament tournament, int number) throws RefusedException {
        require(number >= 1 && number <= tournament.entrants().size(), ILLEGAL);
        return tournament.entrants().get(number - 1);
    }
}
