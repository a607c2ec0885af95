package fourinarow.play.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.play.board.BoardWords;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Person;
import fourinarow.play.game.RulesWords;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Offer;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Reaction;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import java.util.Optional;

/**
 * An online game, as its players and watchers are told of it.
 *
 * @param you the word for the player in the page's language. Anyone else who gives it as a name goes without one
 */
public record OnlineWords(RoomState state, String you) {
    public static Message reaction(Reaction.Kind kind) {
        return say("room.reaction").with("kind", kind);
    }

    public Message player(Seat seat) {
        if (state.seat().equals(Optional.of(seat))) {
            return say("you");
        }
        return room().player(seat)
                .flatMap(friend -> Person.friendsName(friend.name(), you))
                .map(name -> say("name").with("name", name))
                .orElse(state.seat().isPresent() ? say("room.friend") : BoardWords.side(room().side(seat)));
    }

    public Message player(Side side) {
        return player(room().seat(side));
    }

    /** Whose turn it is, or who won. */
    public Message headline() {
        if (room().inPlay()) {
            Side side = state.game().board().toMove();
            return state.game().board().isOver()
                    ? say("room.sending")
                    : isYou(side) ? say("your-turn") : BoardWords.turn(player(side));
        }
        return room().outcome()
                .map(outcome -> outcome.winner()
                        .map(side -> isYou(side) ? say("you-win") : BoardWords.wins(player(side)))
                        .orElse(BoardWords.outcome(Outcome.DRAW)))
                .orElse(say("room.called-off"));
    }

    /** For the tab, where it calls a player back who is looking at another. */
    public Message title() {
        if (state.isOfferedRematch()) {
            return say("room.title-rematch");
        }
        return state.mayDrop() ? say("room.title-turn") : headline();
    }

    /** What has been offered, who is missing, or else why the board takes no disc. */
    public Message company() {
        return state.seat().map(seat -> offer().then(away(seat.other()))).orElse(say("room.watching"));
    }

    /** Why the board was not empty, until the player has dropped a disc. */
    public Message opening() {
        Start start = room().current().start();
        if (start.isEmpty() || start.playedIn(state.game()) >= 2) {
            return Message.NONE;
        }
        return room().terms().fair()
                ? say("fair.given").with("repeated", room().played() % 2 == 1).with("discs", start.discs())
                : say("terms.position").with("moves", start.discs());
    }

    /** The running score and the audience, in a few words. */
    public Message tag() {
        Seat first = state.seat().orElse(Seat.HOST);
        if (room().round() == 1 && watchers() == 0 && !room().game().rules().isClassic()) {
            return RulesWords.name(room().game().rules());
        }
        return room().round() == 1
                ? say("room.tag").with("watchers", watchers())
                : say("room.tag-score")
                        .with("own", wins(first))
                        .with("others", wins(first.other()))
                        .with("watchers", watchers());
    }

    public int wins(Seat seat) {
        return room().player(seat).map(Player::wins).orElse(0);
    }

    public Message series() {
        int round = room().played() + (room().outcome().isPresent() ? 0 : 1);
        return say("room.series").with("round", round).with("watchers", watchers());
    }

    public Message ending() {
        return room().current().ending().map(this::ending).orElseGet(() -> BoardWords.ending(room().game()));
    }

    /** Where a rematch stands. */
    public Message rematch() {
        if (!room().allowsRematch()) {
            return Message.NONE;
        } else if (state.seat().isEmpty()) {
            return say("room.may-play-again");
        }
        Seat other = state.seat().get().other();
        if (state.isOfferedRematch()) {
            return say("room.wants-rematch").with("who", player(other));
        }
        return state.mayAskForRematch()
                ? away(other).or(nextGame())
                : say("room.rematch-offered")
                        .then(away(other).or(say("room.waiting-for").with("who", player(other))));
    }

    /** A reaction that an earlier state did not have. */
    public Message reactionSince(RoomState before) {
        return room().reaction()
                .filter(said -> said.number()
                        > before.room().reaction().map(Reaction::number).orElse(0))
                .map(said -> say("room.says").with("who", player(said.by())).with("words", reaction(said.kind())))
                .orElse(Message.NONE);
    }

    boolean isYou(Side side) {
        return state.side().equals(Optional.of(side));
    }

    Room room() {
        return state.room();
    }

    private Message nextGame() {
        if (room().outcome().isEmpty()) {
            return say("room.not-counted");
        }
        return room().terms().fair()
                ? say("fair.next").with("same", room().played() % 2 == 1)
                : say("room.colours-swap");
    }

    private Message offer() {
        return room().current().offer().map(this::offer).orElse(Message.NONE);
    }

    private Message offer(Offer offer) {
        Message friend = player(state.seat().orElseThrow().other());
        if (!isYou(offer.by())) {
            return offer.declined()
                    ? Message.NONE
                    : say("room.offers").with("kind", offer.kind()).with("who", friend);
        }
        return offer.declined()
                ? say("room.declined").with("kind", offer.kind()).with("who", friend)
                : say("room.offered").with("kind", offer.kind());
    }

    private Message ending(Ending ending) {
        boolean own = isYou(ending.by());
        Message who = player(ending.by());
        int moves = room().game().length();
        return switch (ending.cause()) {
            case RESIGNED ->
                say("room.resigned").with("you", own).with("who", who).with("moves", moves);
            case TIME ->
                say("room.out-of-time").with("you", own).with("who", who).with("moves", moves);
            case AGREED -> say("room.agreed").with("moves", moves);
            case TOO_LONG -> say("room.too-long").with("moves", moves);
            case STOPPED -> say("room.stopped");
            case CALLED_OFF -> say("room.never-moved").with("you", own).with("who", who);
        };
    }

    private Message away(Seat seat) {
        return state.isAway(seat) ? say("room.away").with("who", player(seat)) : Message.NONE;
    }

    private int watchers() {
        return state.feed().seen().orElseThrow().presence().watchers();
    }
}
