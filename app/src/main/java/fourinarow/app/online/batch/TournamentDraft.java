package fourinarow.app.online.batch;

import static fourinarow.app.online.rules.RefusedException.require;

import fourinarow.app.online.quota.Quota;
import fourinarow.app.online.rules.Lifetime;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.rules.RefusedException;
import fourinarow.app.online.rules.SavedTournament;
import fourinarow.app.online.rules.Tournament;
import fourinarow.app.online.rules.TournamentRules;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.TournamentRequest;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.Optional;

/** One tournament, as it will be if its batch is saved. */
final class TournamentDraft implements Decisions.Draft {
    private final TournamentRules rules;
    private final Instant now;
    private final Quota quota;
    private Optional<SavedTournament> tournament;

    TournamentDraft(Optional<SavedTournament> stored, TournamentRules rules, Instant now, Quota quota) {
        this.rules = rules;
        this.now = now;
        this.quota = quota;
        tournament = stored;
    }

    @Override
    public void arrive(QueuedRequest queued, Collection<Follower> ahead) throws RefusedException, SQLException {
        String key = queued.follower().key();
        boolean organising = queued.request() instanceof TournamentRequest.Organise;
        if (tournament.isEmpty() && queued.request() instanceof TournamentRequest.Organise organise) {
            Tournament made = TournamentRules.organise(organise.terms());
            Lifetime life = quota.grant(queued.client().sender(), now, Limits.GAME_LIFE);
            SavedTournament opened = new SavedTournament(organise.id(), life, made, key, Optional.empty());
            require(queued.follower().canFollow(opened), Denial.OUTDATED);
            tournament = Optional.of(opened);
        }
        require(existing().organiserKey().equals(key) || !organising, Denial.TAKEN);
        require(queued.follower().canFollow(existing()), Denial.OUTDATED);
    }

    @Override
    public void act(Follower follower, Request request) throws RefusedException {
        tournament = Optional.of(existing().after(follower.key(), request, rules, now));
    }

    /** Empty if there is none, or no longer. */
    Optional<SavedTournament> tournament() {
        return tournament.filter(saved -> !saved.life().isOver(now));
    }

    private SavedTournament existing() throws RefusedException {
        return tournament().orElseThrow(() -> new RefusedException(Denial.NO_ROOM));
    }
}
