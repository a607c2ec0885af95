package fourinarow.app.online.rules;

import fourinarow.play.game.Start;
import fourinarow.play.protocol.JoinCode;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Terms;
import java.time.Instant;
import java.util.Optional;

/**
 * A tournament, and the key to its organiser's rights.
 *
 * @param code empty until its first step with entry open
 */
public record SavedTournament(
        String id, Lifetime life, Tournament tournament, String organiserKey, Optional<JoinCode> code) {
    public SavedTournament with(Tournament changed) {
        return new SavedTournament(id, life, changed, organiserKey, code);
    }

    SavedTournament with(JoinCode given) {
        return new SavedTournament(id, life, tournament, organiserKey, Optional.of(given));
    }

    /** What its games are played under. */
    public Terms terms() {
        return new Terms(
                tournament.terms().pace(),
                tournament.terms().fair(),
                Start.of(tournament.terms().rules()),
                Optional.of(id));
    }

    /** It is kept for as long after its start as after its making. */
    public SavedTournament after(String key, Request request, TournamentRules rules, Instant now)
            throws RefusedException {
        Tournament next = rules.apply(tournament, key, key.equals(organiserKey), request);
        boolean started = next.underWay() && !tournament.underWay();
        return new SavedTournament(
                id, started ? life.atLeastUntil(now.plus(Limits.GAME_LIFE)) : life, next, organiserKey, code);
    }
}
