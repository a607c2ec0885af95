package fourinarow.app.online.rules;

import static fourinarow.app.online.rules.RefusedException.require;
import static fourinarow.play.protocol.Denial.ILLEGAL;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Ending;
import fourinarow.play.game.FairStart;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Clocks;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Offer;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Reaction;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Round;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Terms;
import java.util.Optional;
import java.util.function.IntSupplier;

/**
 * The rules of a room at one moment. A request that has been granted already leaves the room as it is.
 *
 * @param now the server's time
 * @param random draws the fair starts
 */
public record RoomRules(long now, IntSupplier random) {
    /** Each move has this long to cross a slow line, free of charge. */
    public static final int GRACE_MILLIS = 1000;

    /** Moves after which a game is drawn. Only Pop Out can last so long. */
    static final int LONGEST_GAME = 500;

    public static Room open(Side hostSide, String name, Terms terms) throws RefusedException {
        require(
                terms.tournament().isEmpty()
                        && (!terms.fair() || terms.start().rules().isClassic())
                        && terms.start().discs() < LONGEST_GAME
                        && !terms.start().given().board().isOver(),
                Denial.MALFORMED);
        return waiting(hostSide, name, terms);
    }

    /** When {@link #expire} next has work to do. */
    public static Optional<Long> due(Room room) {
        return room.deadline().map(deadline -> deadline + GRACE_MILLIS);
    }

    /** A room whose red host and yellow guest are both seated. */
    Room pair(String red, String yellow, Terms terms) {
        return seat(waiting(Side.RED, red, terms), Seat.GUEST, yellow);
    }

    /** The room after its tournament has ended without it. */
    Room stop(Room room) {
        return end(room, Ending.Cause.STOPPED, room.current().toMove());
    }

    /** The room with other names on its seats, which are both taken. */
    Room rename(Room room, String host, String guest) {
        return seat(seat(room, Seat.HOST, host), Seat.GUEST, guest);
    }

    /** The room with a stall left off its running clock. To do so again changes nothing. */
    public Room excuse(Room room, Stall stall) {
        long until = Math.min(now, stall.until());
        long from = Math.min(until, stall.from());
        Round round = room.current();
        if (until <= round.clocks().since()
                || due(room).filter(due -> due > from).isEmpty()) {
            return room;
        }
        return room.with(round.with(room.game(), clocks(room, from, until)));
    }

    /** The room after a flag has fallen, or a game that never began has been called off. */
    public Room expire(Room room) {
        if (due(room).filter(due -> due <= now).isEmpty()) {
            return room;
        }
        Round round = room.current();
        return end(room, round.hasBegun() ? Ending.Cause.TIME : Ending.Cause.CALLED_OFF, round.toMove());
    }

    /** The room must have been through {@link #expire}. */
    public Room apply(Room room, Seat seat, Request request) throws RefusedException {
        if (request instanceof Request.ForTurn turn) {
            int takeBacks = room.current().takeBacks();
            require(turn.round() == room.round() && turn.takeBacks().orElse(takeBacks) == takeBacks, ILLEGAL);
        }
        if (request instanceof Request.Join join) {
            require(room.terms().tournament().isEmpty(), ILLEGAL);
            return seat(room, seat, join.name());
        } else if (request instanceof Request.Play move) {
            return move(room, room.side(seat), move);
        } else if (request instanceof Request.Resign resign) {
            return resign(room, room.side(seat), resign.round());
        } else if (request instanceof Request.Rematch rematch) {
            return rematch(room, seat, rematch.round());
        } else if (request instanceof Request.Propose propose) {
            return propose(room, seat, propose);
        } else if (request instanceof Request.Respond respond) {
            return respond(room, room.side(seat), respond);
        } else if (request instanceof Request.React react) {
            int number = room.reaction().map(Reaction::number).orElse(0) + 1;
            Optional<Reaction> said = Optional.of(new Reaction(react.kind(), seat, number));
            return new Room(room.terms(), room.current(), room.host(), room.guest(), room.calledOff(), said);
        }
        throw new RefusedException(Denial.MALFORMED);
    }

    private static Room waiting(Side hostSide, String name, Terms terms) {
        int time = terms.pace().millis();
        Round first = Round.starting(1, hostSide, terms.start(), new Clocks(time, time, 0));
        return new Room(terms, first, new Player(Names.tidy(name), 0, false), Optional.empty());
    }

    private Room seat(Room room, Seat seat, String name) {
        Player was = room.player(seat).orElse(new Player("", 0, false));
        Room seated = room.with(seat, new Player(Names.tidy(name), was.wins(), was.wantsRematch()));
        return room.player(seat).isPresent()
                ? seated
                : start(seated, 1, room.current().hostSide(), opening(room));
    }

    private Room move(Room room, Side side, Request.Play move) throws RefusedException {
        Replay game = room.game();
        int earlier = move.number() - 1;
        require(earlier >= 0 && Side.toMoveAfter(earlier) == side, ILLEGAL);
        if (earlier < game.length() && game.move(earlier).equals(move.move())) {
            return room;
        }
        require(room.inPlay() && earlier == game.length() && game.board().canPlay(move.move()), ILLEGAL);
        int earned = room.current().hasBegun() ? 1000 * room.terms().pace().increment() : 0;
        Round next = room.current().with(game.play(move.move()), stopped(room).plus(side, earned));
        // To move on is to decline; only one's own offer of a draw outlasts one's move.
        Offer draw = new Offer(Offer.Kind.DRAW, side, false);
        Room moved = count(room.with(next.with(next.offer().filter(offer -> offer.equals(draw) && !next.isOver()))));
        return moved.inPlay() && next.game().length() >= LONGEST_GAME ? end(moved, Ending.Cause.TOO_LONG, side) : moved;
    }

    private Room resign(Room room, Side side, int round) throws RefusedException {
        require(round == room.round(), ILLEGAL);
        if (room.current().ending().equals(Optional.of(new Ending(Ending.Cause.RESIGNED, side)))) {
            return room;
        }
        require(room.inPlay(), ILLEGAL);
        return end(room, Ending.Cause.RESIGNED, side);
    }

    private static Room propose(Room room, Seat seat, Request.Propose propose) throws RefusedException {
        require(propose.discs() == room.game().length(), ILLEGAL);
        Optional<Offer> offer = Optional.of(new Offer(propose.kind(), room.side(seat), false));
        require(room.current().offer().equals(offer) || room.mayOffer(seat, propose.kind()), ILLEGAL);
        return room.with(room.current().with(offer));
    }

    private Room respond(Room room, Side side, Request.Respond respond) throws RefusedException {
        Round round = room.current();
        require(respond.discs() == room.game().length(), ILLEGAL);
        require(round.offer().equals(Optional.of(new Offer(respond.kind(), side.other(), false))), ILLEGAL);
        if (!respond.accept()) {
            return room.with(round.with(Optional.of(new Offer(respond.kind(), side.other(), true))));
        }
        if (respond.kind() == Offer.Kind.DRAW) {
            return end(room, Ending.Cause.AGREED, side);
        }
        return room.with(round.afterTakeBack(side.other(), stopped(room)));
    }

    /** A game that was called off is set up again as it was. Otherwise the colours swap. */
    private Room rematch(Room room, Seat seat, int round) throws RefusedException {
        if (round >= 1 && round < room.round()) {
            return room;
        }
        require(round == room.round() && room.allowsRematch(), ILLEGAL);
        if (!room.player(seat.other()).orElseThrow().wantsRematch()) {
            return asking(room, seat, true);
        }
        Round last = room.current();
        boolean played = last.outcome().isPresent();
        return start(
                asking(room, seat.other(), false),
                round + 1,
                played ? last.hostSide().other() : last.hostSide(),
                played && room.played() % 2 == 0 ? opening(room) : last.start());
    }

    private Start opening(Room room) {
        return room.terms().fair()
                ? FairStart.pick(random.getAsInt())
                : room.terms().start();
    }

    private Room start(Room room, int number, Side hostSide, Start opening) {
        int time = room.terms().pace().millis();
        return room.with(
                Round.starting(number, hostSide, opening, time == 0 ? Clocks.NONE : new Clocks(time, time, now)));
    }

    /** The clocks at the end of the present turn. */
    private Clocks stopped(Room room) {
        Pace pace = room.terms().pace();
        if (!pace.isLive()) {
            return pace == Pace.UNTIMED ? Clocks.NONE : new Clocks(pace.millis(), pace.millis(), now);
        }
        return clocks(room, now - GRACE_MILLIS, now);
    }

    private static Clocks clocks(Room room, long chargedUntil, long since) {
        return new Clocks(room.timeLeft(Side.RED, chargedUntil), room.timeLeft(Side.YELLOW, chargedUntil), since);
    }

    private Room end(Room room, Ending.Cause cause, Side by) {
        Clocks shown = room.terms().pace() == Pace.UNTIMED ? Clocks.NONE : clocks(room, now, now);
        Round round = room.current().with(room.game(), shown).ended(new Ending(cause, by));
        int calledOff = room.calledOff() + (round.outcome().isEmpty() ? 1 : 0);
        return count(new Room(room.terms(), round, room.host(), room.guest(), calledOff, room.reaction()));
    }

    /** The room with the win counted, if its game has just had one. */
    private static Room count(Room room) {
        return room.outcome()
                .flatMap(Outcome::winner)
                .map(room::seat)
                .map(seat -> {
                    Player winner = room.player(seat).orElseThrow();
                    return room.with(seat, new Player(winner.name(), winner.wins() + 1, false));
                })
                .orElse(room);
    }

    private static Room asking(Room room, Seat seat, boolean rematch) {
        Player player = room.player(seat).orElseThrow();
        return room.with(seat, new Player(player.name(), player.wins(), rematch));
    }
}
