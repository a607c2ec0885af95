package fourinarow.app.online.rules;

import static fourinarow.app.online.rules.RefusedException.require;
import static fourinarow.play.protocol.Denial.ILLEGAL;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import java.util.Optional;

/** The rules of a room. A request that has been granted already leaves the room as it is. */
public final class RoomRules {
    private RoomRules() {}

    public static Room open(Side hostSide, String name) {
        return new Room(1, hostSide, Game.NEW, Optional.empty(), new Player(tidy(name), 0, false), Optional.empty());
    }

    public static Room apply(Room room, Seat seat, Request request) throws RefusedException {
        if (request instanceof Request.Join join) {
            Player was = room.player(seat).orElse(new Player("", 0, false));
            return with(room, seat, new Player(tidy(join.name()), was.wins(), was.wantsRematch()));
        }
        if (request instanceof Request.Move move) {
            return move(room, seat, move);
        }
        if (request instanceof Request.Resign resign) {
            return resign(room, seat, resign.round());
        }
        return rematch(room, seat, ((Request.Rematch) request).round());
    }

    private static Room move(Room room, Seat seat, Request.Move move) throws RefusedException {
        Game game = room.game();
        int earlier = move.number() - 1;
        require(move.round() == room.round() && earlier >= 0 && Side.toMoveAfter(earlier) == room.side(seat), ILLEGAL);
        if (earlier < game.length() && game.move(earlier) == move.column()) {
            return room;
        }
        require(room.inPlay() && earlier == game.length() && game.position().canPlay(move.column()), ILLEGAL);
        return advance(room, game.play(move.column()), Optional.empty());
    }

    private static Room resign(Room room, Seat seat, int round) throws RefusedException {
        Optional<Side> resigned = Optional.of(room.side(seat));
        require(round == room.round(), ILLEGAL);
        if (room.resigned().equals(resigned)) {
            return room;
        }
        require(room.inPlay(), ILLEGAL);
        return advance(room, room.game(), resigned);
    }

    private static Room rematch(Room room, Seat seat, int round) throws RefusedException {
        if (round >= 1 && round < room.round()) {
            return room;
        }
        require(round == room.round() && room.outcome().isPresent(), ILLEGAL);
        if (!room.player(seat.other()).orElseThrow().wantsRematch()) {
            return with(room, seat, asking(room.player(seat).orElseThrow(), true));
        }
        return new Room(
                round + 1,
                room.hostSide().other(),
                Game.NEW,
                Optional.empty(),
                asking(room.host(), false),
                room.guest().map(guest -> asking(guest, false)));
    }

    /** The room with its game further on, and the win counted if that ended it. */
    private static Room advance(Room was, Game game, Optional<Side> resigned) {
        Room room = new Room(was.round(), was.hostSide(), game, resigned, was.host(), was.guest());
        return room.outcome()
                .flatMap(Outcome::winner)
                .map(room::seat)
                .map(seat -> {
                    Player winner = room.player(seat).orElseThrow();
                    return with(room, seat, new Player(winner.name(), winner.wins() + 1, false));
                })
                .orElse(room);
    }

    private static Player asking(Player player, boolean rematch) {
        return new Player(player.name(), player.wins(), rematch);
    }

    private static Room with(Room room, Seat seat, Player player) {
        Player host = seat == Seat.HOST ? player : room.host();
        Optional<Player> guest = seat == Seat.GUEST ? Optional.of(player) : room.guest();
        return new Room(room.round(), room.hostSide(), room.game(), room.resigned(), host, guest);
    }

    /** A name on one line, cut to length, without the characters that reorder the text around it. */
    private static String tidy(String name) {
        int[] kept = name.replaceAll("[\\p{Cc}\\p{Cs}\\u2028-\\u202e\\u2066-\\u2069]", "")
                .strip()
                .codePoints()
                .limit(Player.LONGEST_NAME)
                .toArray();
        return new String(kept, 0, kept.length);
    }
}
