package fourinarow.play.protocol;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Players;
import java.util.Optional;

/**
 * Two seats and their series of games.
 *
 * @param guest empty until someone joins
 * @param calledOff how many of its rounds were
 */
public record Room(
        Terms terms, Round current, Player host, Optional<Player> guest, int calledOff, Optional<Reaction> reaction) {
    public Room(Terms terms, Round current, Player host, Optional<Player> guest) {
        this(terms, current, host, guest, 0, Optional.empty());
    }

    public int round() {
        return current.number();
    }

    public Replay game() {
        return current.game();
    }

    public Side side(Seat seat) {
        return seat == Seat.HOST ? current.hostSide() : current.hostSide().other();
    }

    public Seat seat(Side side) {
        return side == current.hostSide() ? Seat.HOST : Seat.GUEST;
    }

    public Optional<Player> player(Seat seat) {
        return seat == Seat.HOST ? Optional.of(host) : guest;
    }

    /** As one of them sees it. */
    public Players.Online players(Seat own) {
        return new Players.Online(side(own), name(own), name(own.other()));
    }

    /** Empty until this round's game has ended, and if it was called off. */
    public Optional<Outcome> outcome() {
        return current.outcome();
    }

    public boolean inPlay() {
        return guest.isPresent() && !current.isOver();
    }

    public boolean isTurnOf(Seat seat) {
        return inPlay() && side(seat) == current.toMove();
    }

    /** The rounds that have a result. */
    public int played() {
        return (current.isOver() ? round() : round() - 1) - calledOff;
    }

    public int draws() {
        return played() - host.wins() - guest.map(Player::wins).orElse(0);
    }

    /** When, in the server's time, the player to move loses on time, or a game that has not begun is called off. */
    public Optional<Long> deadline() {
        if (terms.pace() == Pace.UNTIMED || !inPlay()) {
            return Optional.empty();
        }
        Clocks clocks = current.clocks();
        return Optional.of(
                clocks.since() + (current.hasBegun() ? clocks.of(current.toMove()) : terms.firstMoveMillis()));
    }

    /** The milliseconds on a side's clock, at a moment of the server's time. */
    public int timeLeft(Side side, long now) {
        Clocks clocks = current.clocks();
        boolean running = inPlay() && current.hasBegun() && side == current.toMove();
        return (int) Math.max(0, clocks.of(side) - (running ? Math.max(0, now - clocks.since()) : 0));
    }

    /** One offer stands at a time, and one that was declined bars its maker until the next move. */
    public boolean mayOffer(Seat seat, Offer.Kind kind) {
        Side side = side(seat);
        boolean barred = current.offer()
                .filter(offer -> !offer.declined() || offer.by() == side)
                .isPresent();
        return inPlay()
                && !barred
                && (kind == Offer.Kind.DRAW
                        ? current.hasBegun()
                        : terms.tournament().isEmpty()
                                && current.takenBack(side).isPresent());
    }

    public boolean allowsRematch() {
        return current.isOver() && terms.tournament().isEmpty();
    }

    /** The oldest version of the protocol that can follow it. */
    public int leastVersion() {
        boolean firstKnowsEnding = current.ending()
                .filter(ending -> ending.cause() != Ending.Cause.RESIGNED)
                .isEmpty();
        return Math.max(terms.leastVersion(), firstKnowsEnding ? 1 : 2);
    }

    public Room with(Round round) {
        return new Room(terms, round, host, guest, calledOff, reaction);
    }

    public Room with(Seat seat, Player player) {
        return seat == Seat.HOST
                ? new Room(terms, current, player, guest, calledOff, reaction)
                : new Room(terms, current, host, Optional.of(player), calledOff, reaction);
    }

    private String name(Seat seat) {
        return player(seat).map(Player::name).orElse("");
    }
}
