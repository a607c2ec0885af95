package fourinarow.play.tournament;

import fourinarow.play.online.RoomState.Link;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Request;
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
 * @param seen the server's latest word
 * @param seenAt when that came, on this device's clock
 * @param pending what was last asked for, and that word does not show yet
 * @param setback why the last attempt failed
 */
public record Attendance(
        Link link, Optional<TournamentState> seen, long seenAt, Optional<Request> pending, Optional<Setback> setback) {
    /**
     * A refusal.
     *
     * @param naming whether it was of a request to join or to rename
     */
    public record Setback(Denial reason, boolean naming) {}

    static final Attendance NEW =
            new Attendance(Link.CONNECTING, Optional.empty(), 0, Optional.empty(), Optional.empty());

    /** Only once the server has answered. */
    public TournamentState tournament() {
        return seen.orElseThrow();
    }

    public Stage stage() {
        return tournament().stage();
    }

    /** Whether games are still to be handed out. */
    public boolean isPairingAhead() {
        return stage().compareTo(Stage.RUNNING) <= 0;
    }

    public Optional<Standing> you() {
        return seen.flatMap(TournamentState::you);
    }

    public boolean mayJoin() {
        return you().isEmpty() && tournament().open() && isPairingAhead();
    }

    public boolean maySitOut() {
        return you().filter(row -> !row.isRemoved()).isPresent() && isPairingAhead();
    }

    /** Shows the player's wish at once, without waiting for the server. */
    public boolean sitsOut() {
        return pending.orElse(null) instanceof TournamentRequest.SitOut wish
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

    Attendance ask(Request request) {
        return new Attendance(link, seen, seenAt, Optional.of(request), Optional.empty());
    }

    Attendance dismissSetback() {
        return new Attendance(link, seen, seenAt, pending, Optional.empty());
    }

    Attendance see(TournamentState state, long now) {
        // What refused the way in is past, but what refused a name or an order is still to be read.
        Optional<Setback> kept = setback.filter(old -> link == Link.LIVE || old.naming());
        Attendance next = new Attendance(Link.LIVE, Optional.of(state), now, pending, kept);
        return new Attendance(Link.LIVE, next.seen, now, pending.filter(request -> !next.grants(request, this)), kept);
    }

    Attendance refused(Denial reason) {
        if (reason == Denial.NO_ROOM || (reason == Denial.TAKEN && link != Link.LIVE)) {
            return new Attendance(Link.ENDED, seen, seenAt, Optional.empty(), Optional.empty());
        }
        if (link != Link.LIVE) {
            return new Attendance(link, seen, seenAt, pending, Optional.of(new Setback(reason, false)));
        }
        Request request = pending.orElse(null);
        boolean naming = request instanceof Request.Join || request instanceof TournamentRequest.Rename;
        // Otherwise the request came too late, and the state that follows tells why.
        boolean toTell = naming || (reason != Denial.ILLEGAL && reason != Denial.NO_SEAT);
        return new Attendance(
                link,
                seen,
                seenAt,
                Optional.empty(),
                Optional.of(new Setback(reason, naming)).filter(any -> toTell));
    }

    Attendance lost() {
        return link == Link.ENDED ? this : new Attendance(Link.LOST, seen, seenAt, pending, setback);
    }

    private boolean grants(Request request, Attendance before) {
        if (request instanceof TournamentRequest.SitOut wish) {
            return !maySitOut() || you().orElseThrow().out() == wish.out();
        } else if (request instanceof TournamentRequest.Advance order) {
            return stage().compareTo(order.stage()) >= 0;
        } else if (request instanceof TournamentRequest.Admit order) {
            return tournament().open() == order.open();
        } else if (request instanceof TournamentRequest.Remove order) {
            return row(order.player()).isEmpty();
        } else if (request instanceof TournamentRequest.Rename order) {
            // The server tidies a name, so the one that it shows need not be the one that was sent.
            Optional<String> name = row(order.player()).map(Standing::name);
            return name.equals(Optional.of(order.name()))
                    || !name.equals(before.row(order.player()).map(Standing::name));
        }
        return you().isPresent();
    }
}
