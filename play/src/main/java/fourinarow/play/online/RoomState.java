package fourinarow.play.online;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.protocol.Offer;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Reply.State;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The state of the online screens. A gesture gives the request to send, or none if it makes no sense at the moment.
 */
public record RoomState(Feed<State> feed) {
    public enum Phase {
        ARRIVING,
        /** The host waits for a guest. */
        INVITING,
        /** A visitor may take the free seat. */
        INVITED,
        /** Both seats are taken. */
        PLAYING,
        /** The server knows no such room. */
        GONE,
        /** The same, because this player wanted it so. */
        CANCELLED
    }

    public Phase phase() {
        if (feed.link() == Feed.Link.ENDED) {
            return isPending(Request.Cancel.class) ? Phase.CANCELLED : Phase.GONE;
        }
        if (feed.seen().isEmpty()) {
            return Phase.ARRIVING;
        }
        return room().guest().isPresent() ? Phase.PLAYING : seat().isPresent() ? Phase.INVITING : Phase.INVITED;
    }

    /** Only once the server has answered. */
    public Room room() {
        return feed.seen().orElseThrow().room();
    }

    /** Empty for a watcher. */
    public Optional<Seat> seat() {
        return feed.seen().flatMap(State::you);
    }

    /** The player's colour in this round; empty for a watcher. */
    public Optional<Side> side() {
        return seat().map(seat -> room().side(seat));
    }

    public Optional<Player> friend() {
        return seat().flatMap(seat -> room().player(seat.other()));
    }

    /** Whether a player is known to have the room closed. */
    public boolean isAway(Seat seat) {
        return feed.isLive() && !feed.seen().orElseThrow().presence().has(seat);
    }

    public boolean isHere(Seat seat) {
        return feed.isLive() && !isAway(seat);
    }

    public boolean isOfferedRematch() {
        return friend().filter(Player::wantsRematch).isPresent();
    }

    /** The room's game, and the player's disc that is still on its way to the server. */
    public Replay game() {
        Replay game = room().game();
        return feed.pending().orElse(null) instanceof Request.Play move ? game.play(move.move()) : game;
    }

    /** A move may be made while the line is down: it names its number, so it cannot land in another position. */
    public boolean mayDrop() {
        return !isPending(Request.Play.class)
                && !isPending(Request.Resign.class)
                && seat().filter(seat -> room().isTurnOf(seat)).isPresent();
    }

    public boolean mayOffer(Offer.Kind kind) {
        return feed.pending().isEmpty()
                && seat().filter(seat -> room().mayOffer(seat, kind)).isPresent();
    }

    /** The friend's offer, until the player has answered it. */
    public Optional<Offer> offered() {
        return seat().filter(seat -> feed.pending().isEmpty()).flatMap(seat -> offerTo(seat, room()));
    }

    public boolean mayReact() {
        return feed.isLive() && seat().isPresent();
    }

    public boolean mayResign() {
        return seat().isPresent() && room().inPlay();
    }

    public boolean mayAskForRematch() {
        return feed.pending().isEmpty()
                && seat().flatMap(seat -> room().player(seat))
                        .filter(me -> room().allowsRematch() && !me.wantsRematch())
                        .isPresent();
    }

    public Optional<Request> drop(Move column) {
        return onlyIf(
                mayDrop() && game().board().canPlay(column),
                () -> new Request.Play(room().round(), game().length() + 1, column, takeBacks()));
    }

    /** It names the round that the player was looking at when they began to resign. */
    public Optional<Request> resign(int round) {
        return onlyIf(mayResign() && round == room().round(), () -> new Request.Resign(round));
    }

    public Optional<Request> rematch() {
        return onlyIf(mayAskForRematch(), () -> new Request.Rematch(room().round()));
    }

    public Optional<Request> offer(Offer.Kind kind) {
        return onlyIf(mayOffer(kind), () -> new Request.Propose(room().round(), game().length(), kind, takeBacks()));
    }

    public Optional<Request> respond(boolean accept) {
        return offered()
                .map(offer -> new Request.Respond(room().round(), game().length(), offer.kind(), accept, takeBacks()));
    }

    /** Takes the free seat, or names the player who has one. */
    public Optional<Request> join(String name) {
        return onlyIf(phase() == Phase.INVITED || seat().isPresent(), () -> new Request.Join(name));
    }

    public Optional<Request> cancel() {
        return onlyIf(phase() == Phase.INVITING, () -> new Request.Cancel());
    }

    /** Whether the player would lose on time by leaving. */
    public boolean hasRunningClock() {
        return phase() == Phase.PLAYING && mayResign() && room().terms().pace().isLive();
    }

    /** Whether the pending request was meant for a position that has passed. */
    boolean isOvertakenBy(Room next) {
        return feed.pending().orElse(null) instanceof Request.ForTurn
                && !(next.inPlay()
                        && next.round() == room().round()
                        && next.game().equals(room().game()));
    }

    static Optional<Offer> offerTo(Seat seat, Room room) {
        return room.current().offer().filter(offer -> !offer.declined() && offer.by() != room.side(seat));
    }

    private Optional<Integer> takeBacks() {
        return Optional.of(room().current().takeBacks());
    }

    private boolean isPending(Class<? extends Request> kind) {
        return feed.pending().filter(kind::isInstance).isPresent();
    }

    private static Optional<Request> onlyIf(boolean allowed, Supplier<Request> request) {
        return allowed ? Optional.of(request.get()) : Optional.empty();
    }
}
