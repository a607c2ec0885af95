package fourinarow.play.tournament;

import fourinarow.play.online.Connection;
import fourinarow.play.online.Nickname;
import fourinarow.play.online.Subscription;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.TournamentRequest.SitOut;
import fourinarow.play.protocol.TournamentState;
import java.util.Optional;

/** Keeps one tab in step with a tournament, and knows which game is the player's. */
public final class TournamentClient extends Subscription<TournamentState> {

    private final SavedEntries entries;

    private SavedEntry saved;
    private long seenAt;
    /** The tournament may hear of a game's end later than its room does, and go on naming it. */
    private Optional<String> finished = Optional.empty();

    public TournamentClient(SavedEntry saved, SavedEntries entries, Connection.Host host, Runnable changed) {
        super(TournamentState.class, host, entries.clock(), entries.random(), changed);
        this.saved = saved;
        this.entries = entries;
    }

    public FollowedTournament state() {
        return new FollowedTournament(feed(), seenAt);
    }

    public SavedEntry saved() {
        return saved;
    }

    /** The player's game. It stays until {@link #finish}, even through a reload, so that its end is seen and saved. */
    public Optional<String> game() {
        return saved.whereabouts().room();
    }

    /** The game that waits behind that one. */
    public Optional<String> nextGame() {
        Optional<String> named = feed().seen().flatMap(TournamentState::room);
        return named.equals(game()) || named.equals(finished) ? Optional.empty() : named;
    }

    public void join(String name) {
        Nickname.save(entries.store(), name);
        ask(new Request.Join(name));
    }

    public void toggleSittingOut() {
        ask(new SitOut(!state().sitsOut()));
    }

    /** Leaves a game behind that has ended. */
    void finish(String room) {
        if (game().equals(Optional.of(room))) {
            keep(saved.in(nextGame(), false));
            finished = Optional.of(room);
        }
    }

    /** The player goes to another screen, such as a review. They are not paired until they return. */
    void leave() {
        if (feed().isLive() && state().maySitOut() && !state().sitsOut()) {
            keep(saved.in(game(), true));
            sendOnce(new SitOut(true));
        }
        connection().stop();
    }

    @Override
    protected Request arrival() {
        return saved.arrival();
    }

    @Override
    protected boolean isAsAsked(TournamentState word) {
        return saved.role() != SavedEntry.Role.FOUNDER
                || word.terms().rules().equals(saved.summary().terms().rules());
    }

    @Override
    protected void see(TournamentState word) {
        accept(word, false);
        seenAt = entries.clock().getAsLong();
        boolean back = saved.whereabouts().away();
        keep(saved.with(saved.summary().after(word)).in(game().or(this::nextGame), false));
        if (back && state().maySitOut()) {
            ask(new SitOut(false));
        }
    }

    /** The secret is kept: the tournament may come back with the server's backup. */
    @Override
    protected void end() {
        connection().stop();
        keep(saved.with(saved.summary().ended()));
    }

    private void keep(SavedEntry next) {
        // A visitor has nothing to remember beyond the secret.
        if (!next.equals(saved) && next.role().compareTo(SavedEntry.Role.VISITOR) > 0) {
            entries.save(next);
        }
        saved = next;
    }
}
