package fourinarow.play.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import java.util.Optional;

/** An online game, as its players and watchers are told of it. */
public final class OnlineWords {
    private OnlineWords() {}

    public static Message player(RoomState state, Seat seat) {
        if (state.seat().equals(Optional.of(seat))) {
            return say("you");
        }
        String name = state.room().player(seat).map(Player::name).orElse("");
        if (!name.isEmpty()) {
            return say("name").with("name", name);
        }
        return state.seat().isPresent()
                ? say("room.friend")
                : BoardWords.side(state.room().side(seat));
    }

    public static Message player(RoomState state, Side side) {
        return player(state, state.room().seat(side));
    }

    /** Whose turn it is, or who won. */
    public static Message headline(RoomState state) {
        Optional<Outcome> outcome = state.room().outcome();
        if (outcome.equals(Optional.of(Outcome.DRAW))) {
            return BoardWords.outcome(Outcome.DRAW);
        }
        if (outcome.isEmpty() && state.game().position().isOver()) {
            return say("room.sending");
        }
        Side side =
                outcome.flatMap(Outcome::winner).orElse(state.game().position().toMove());
        if (isYou(state, side)) {
            return outcome.isPresent() ? say("you-win") : say("your-turn");
        }
        return outcome.isPresent() ? BoardWords.wins(player(state, side)) : BoardWords.turn(player(state, side));
    }

    /** For the tab, where it calls a player back who is looking at another. */
    public static Message title(RoomState state) {
        if (state.isOfferedRematch()) {
            return say("room.title-rematch");
        }
        return state.mayDrop() ? say("room.title-turn") : headline(state);
    }

    /** Who is missing, or else why the board takes no disc. */
    public static Message company(RoomState state) {
        return state.seat().map(seat -> away(state, seat.other())).orElse(say("room.watching"));
    }

    /** The running score and the audience, in a few words. */
    public static Message tag(RoomState state) {
        Room room = state.room();
        Seat first = state.seat().orElse(Seat.HOST);
        return room.round() == 1
                ? say("room.tag").with("watchers", watchers(state))
                : say("room.tag-score")
                        .with("own", wins(room, first))
                        .with("others", wins(room, first.other()))
                        .with("watchers", watchers(state));
    }

    public static int wins(Room room, Seat seat) {
        return room.player(seat).map(Player::wins).orElse(0);
    }

    public static Message series(RoomState state) {
        return say("room.series").with("round", state.room().round()).with("watchers", watchers(state));
    }

    public static Message ending(RoomState state) {
        Game game = state.room().game();
        return state.room()
                .resigned()
                .map(side -> say("room.resigned")
                        .with("you", isYou(state, side))
                        .with("who", player(state, side))
                        .with("moves", game.length()))
                .orElseGet(() -> BoardWords.ending(game));
    }

    /** Where a rematch stands. */
    public static Message rematch(RoomState state) {
        if (state.seat().isEmpty()) {
            return say("room.may-play-again");
        }
        Seat other = state.seat().get().other();
        if (state.isOfferedRematch()) {
            return say("room.wants-rematch").with("who", player(state, other));
        }
        return state.mayAskForRematch()
                ? away(state, other).or(say("room.colours-swap"))
                : say("room.rematch-offered")
                        .then(away(state, other).or(say("room.waiting-for").with("who", player(state, other))));
    }

    /** What a screen reader is told when one state follows another. */
    public static Message news(Optional<RoomState> before, RoomState state, boolean deviceOnline) {
        Message aside = aside(state, deviceOnline);
        if (before.isEmpty()) {
            return move(state.game(), state).then(aside);
        }
        RoomState was = before.get();
        boolean moved = !was.game().equals(state.game()) || !headline(was).equals(headline(state));
        Message change =
                aside.equals(aside(was, deviceOnline)) ? Message.NONE : moved ? aside : aside.or(back(was, state));
        return moved ? move(was.game(), state).then(change) : change;
    }

    private static Message aside(RoomState state, boolean deviceOnline) {
        return LobbyWords.trouble(state, deviceOnline).or(state.room().inPlay() ? company(state) : rematch(state));
    }

    private static Message away(RoomState state, Seat seat) {
        return state.isAway(seat) ? say("room.away").with("who", player(state, seat)) : Message.NONE;
    }

    private static Message back(RoomState was, RoomState state) {
        return state.seat()
                .map(Seat::other)
                .filter(was::isAway)
                .map(friend -> say("room.back").with("who", player(state, friend)))
                .orElse(say("room.connected"));
    }

    private static Message move(Game before, RoomState state) {
        Game game = state.game();
        Message change = Message.NONE;
        if (game.length() > before.length()) {
            Side mover = game.position().toMove().other();
            Cell cell = game.latest().orElseThrow();
            change = isYou(state, mover) ? BoardWords.youPlayed(cell) : BoardWords.played(player(state, mover), cell);
        } else if (game.length() == 0 && state.room().inPlay()) {
            change = state.side()
                    .map(side -> say("room.you-are").with("side", side))
                    .orElse(Message.NONE);
        }
        return change.then(headline(state).asSentence())
                .then(state.room().inPlay() ? Message.NONE : ending(state).asSentence());
    }

    private static boolean isYou(RoomState state, Side side) {
        return state.side().equals(Optional.of(side));
    }

    private static int watchers(RoomState state) {
        return state.seen().orElseThrow().presence().watchers();
    }
}
