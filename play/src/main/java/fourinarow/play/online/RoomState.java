package fourinarow.play.online;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Offer;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Reply.State;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import java.util.Optional;

/**
 * The state of the online screens. A gesture that makes no sense at the moment changes nothing.
 *
 * @param seen the server's latest word on the room
 * @param pending what the player has asked for, and that word does not show yet
 * @param refusal why the last attempt failed, where the room itself does not tell
 */
public record RoomState(Link link, Optional<State> seen, Optional<Request> pending, Optional<Denial> refusal) {
    public enum Link {
        CONNECTING,
        LIVE,
        LOST,
        /** The server knows no such room. */
        ENDED
    }

    public enum Phase {
        ARRIVING,
        /** The host waits for a guest. */
        INVITING,
        /** A visitor may take the free seat. */
        INVITED,
        /** Both seats are taken. */
        PLAYING,
        GONE
    }

    static final RoomState NEW = new RoomState(Link.CONNECTING, Optional.empty(), Optional.empty(), Optional.empty());

    public Phase phase() {
        if (link == Link.ENDED) {
            return Phase.GONE;
        }
        if (seen.isEmpty()) {
            return Phase.ARRIVING;
        }
        return room().guest().isPresent() ? Phase.PLAYING : seat().isPresent() ? Phase.INVITING : Phase.INVITED;
    }

    /** Only once the server has answered. */
    public Room room() {
        return seen.orElseThrow().room();
    }

    /** Empty for a watcher. */
    public Optional<Seat> seat() {
        return seen.flatMap(State::you);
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
        return link == Link.LIVE && !seen.orElseThrow().presence().has(seat);
    }

    public boolean isHere(Seat seat) {
        return link == Link.LIVE && !isAway(seat);
    }

    public boolean isOfferedRematch() {
        return friend().filter(Player::wantsRematch).isPresent();
    }

    /** Whether the room is gone because this player wanted it so. */
    public boolean isCancelled() {
        return link == Link.ENDED && pending.orElse(null) instanceof Request.Cancel;
    }

    /** The room's game, and the player's disc that is still on its way to the server. */
    public Game game() {
        Game game = room().game();
        return pending.orElse(null) instanceof Request.Move move ? game.play(move.column()) : game;
    }

    /** A move may be made while the line is down: it names its number, so it cannot land in another position. */
    public boolean mayDrop() {
        return !(pending.orElse(null) instanceof Request.Move || pending.orElse(null) instanceof Request.Resign)
                && seat().filter(seat -> room().isTurnOf(seat)).isPresent();
    }

    public boolean mayOffer(Offer.Kind kind) {
        return pending.isEmpty()
                && seat().filter(seat -> room().mayOffer(seat, kind)).isPresent();
    }

    /** The friend's offer, until the player has answered it. */
    public Optional<Offer> offered() {
        return seat().filter(seat -> pending.isEmpty()).flatMap(seat -> offerTo(seat, room()));
    }

    public boolean mayReact() {
        return link == Link.LIVE && seat().isPresent();
    }

    public boolean mayResign() {
        return seat().isPresent() && room().inPlay();
    }

    public boolean mayAskForRematch() {
        return pending.isEmpty()
                && seat().flatMap(seat -> room().player(seat))
                        .filter(me -> room().allowsRematch() && !me.wantsRematch())
                        .isPresent();
    }

    public RoomState drop(Column column) {
        boolean allowed = mayDrop() && game().position().canPlay(column);
        return allowed ? ask(new Request.Move(room().round(), game().length() + 1, column)) : this;
    }

    /** It names the round that the player was looking at when they began to resign. */
    public RoomState resign(int round) {
        return mayResign() && round == room().round() ? ask(new Request.Resign(round)) : this;
    }

    public RoomState rematch() {
        return mayAskForRematch() ? ask(new Request.Rematch(room().round())) : this;
    }

    public RoomState offer(Offer.Kind kind) {
        return mayOffer(kind) ? ask(new Request.Propose(room().round(), game().length(), kind)) : this;
    }

    public RoomState respond(boolean accept) {
        return offered()
                .map(offer -> ask(new Request.Respond(room().round(), game().length(), offer.kind(), accept)))
                .orElse(this);
    }

    /** Takes the free seat, or names the player who has one. */
    public RoomState join(String name) {
        return phase() == Phase.INVITED || seat().isPresent() ? ask(new Request.Join(name)) : this;
    }

    public RoomState cancel() {
        return phase() == Phase.INVITING ? ask(new Request.Cancel()) : this;
    }

    static Optional<Offer> offerTo(Seat seat, Room room) {
        return room.current().offer().filter(offer -> !offer.declined() && offer.by() != room.side(seat));
    }

    RoomState see(State state) {
        // The state that follows a refusal is the same as before, and must not wipe out the message.
        boolean same = link == Link.LIVE && room().equals(state.room());
        return new RoomState(
                Link.LIVE,
                Optional.of(state),
                pending.filter(request -> isOpen(request, state)),
                same ? refusal : Optional.empty());
    }

    RoomState refused(Denial reason) {
        if (reason == Denial.NO_ROOM || (reason == Denial.TAKEN && link != Link.LIVE)) {
            return new RoomState(Link.ENDED, seen, pending, Optional.empty());
        }
        boolean roomTells = reason == Denial.ILLEGAL || reason == Denial.TAKEN || reason == Denial.NO_SEAT;
        // Before the line is live, it is the entry that was refused: the player's request has not been sent yet.
        Optional<Request> left = link == Link.LIVE ? Optional.empty() : pending;
        return new RoomState(link, seen, left, roomTells ? Optional.empty() : Optional.of(reason));
    }

    RoomState lost() {
        return link == Link.ENDED ? this : new RoomState(Link.LOST, seen, pending, refusal);
    }

    private RoomState ask(Request request) {
        return new RoomState(link, seen, Optional.of(request), Optional.empty());
    }

    /** Whether a request is neither granted nor overtaken in this state. */
    private boolean isOpen(Request request, State state) {
        Room now = state.room();
        if (request instanceof Request.Move move) {
            return now.inPlay() && now.round() == move.round() && now.game().equals(room().game());
        }
        if (request instanceof Request.Resign resign) {
            return now.inPlay() && now.round() == resign.round();
        }
        if (request instanceof Request.Propose || request instanceof Request.Respond) {
            return now.current().equals(room().current());
        }
        if (request instanceof Request.Rematch rematch) {
            return now.round() == rematch.round()
                    && now.allowsRematch()
                    && state.you()
                            .flatMap(now::player)
                            .filter(Player::wantsRematch)
                            .isEmpty();
        }
        // The server tidies a name, so the one that it shows need not be the one that was sent.
        boolean renamed = request instanceof Request.Join join
                && state.you().isPresent()
                && (now.host().name().equals(join.name()) || !now.host().equals(room().host()));
        return now.guest().isEmpty() && !renamed;
    }
}
