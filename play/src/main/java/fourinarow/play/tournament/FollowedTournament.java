package fourinarow.play.tournament;

import fourinarow.play.online.Feed;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The state of a tournament's screens.
 *
 * @param seenAt when the server's latest word came, on this device's clock
 */
public record FollowedTournament(Feed<TournamentState> feed, long seenAt) {
    /** Only once the server has answered. */
    public TournamentState tournament() {
        return feed.seen().orElseThrow();
    }

    public Stage stage() {
        return tournament().stage();
    }

    /** Whether games are still to be handed out. */
    public boolean isPairingAhead() {
        return stage().compareTo(Stage.RUNNING) <= 0;
    }

    public Optional<Standing> you() {
        return feed.seen().flatMap(TournamentState::you);
    }

    public boolean mayJoin() {
        return you().isEmpty() && tournament().open() && isPairingAhead();
    }

    public boolean maySitOut() {
        return you().filter(row -> !row.isRemoved()).isPresent() && isPairingAhead();
    }

    /** Shows the player's wish at once, without waiting for the server. */
    public boolean sitsOut() {
        return feed.pending().orElse(null) instanceof TournamentRequest.SitOut wish
                ? wish.out()
                : you().filter(Standing::out).isPresent();
    }

    /** Until pairing stops, in a tournament that is running. */
    public int secondsLeft(long now) {
        long millis = tournament().millisLeft() - Math.max(0, now - seenAt);
        return (int) (Math.max(0, millis) + 999) / 1000;
    }

    /** The leaders, and the player's own row if it is further down. */
    public List<Standing> rows() {
        List<Standing> rows = new ArrayList<>(tournament().standings());
        you().filter(own -> !own.isRemoved() && row(own.player()).isEmpty()).ifPresent(rows::add);
        return rows;
    }

    public Optional<Standing> row(int player) {
        return tournament().standings().stream()
                .filter(row -> row.player() == player)
                .findFirst();
    }

    /** Who stands on a step of the podium: equal players share one, and it takes a point to be there. */
    public List<Standing> placed(int rank) {
        List<Standing> placed = new ArrayList<>(tournament().standings());
        placed.removeIf(row -> stage() != Stage.OVER || row.rank() != rank || row.points() == 0);
        return placed;
    }
}
