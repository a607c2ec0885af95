package fourinarow.play.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Offer;
import fourinarow.play.protocol.Seat;
import java.util.Optional;

/** What a screen reader is told when one state of a room follows another. */
public final class SpokenRoom {
    private SpokenRoom() {}

    public static Message news(Optional<OnlineWords> before, OnlineWords now, boolean deviceOnline) {
        Message aside = aside(now, deviceOnline);
        if (before.isEmpty()) {
            return standing(start(now), now).then(aside);
        }
        OnlineWords was = before.get();
        boolean moved = !was.state().game().equals(now.state().game())
                || !was.headline().equals(now.headline());
        Message change = aside.equals(aside(was, deviceOnline))
                ? Message.NONE
                : moved ? aside : aside.or(allClear(was, now, deviceOnline));
        return moved ? standing(move(was, now), now).then(change) : change;
    }

    private static Message aside(OnlineWords words, boolean deviceOnline) {
        return LobbyWords.trouble(words.state(), deviceOnline)
                .or(words.room().inPlay() ? words.company() : words.rematch());
    }

    /** Why there is no aside any more. */
    private static Message allClear(OnlineWords was, OnlineWords now, boolean deviceOnline) {
        Message otherwise =
                LobbyWords.trouble(was.state(), deviceOnline).isNone() ? Message.NONE : say("room.connected");
        return now.state()
                .seat()
                .map(Seat::other)
                .filter(was.state()::isAway)
                .map(friend -> say("room.back").with("who", now.player(friend)))
                .orElse(otherwise);
    }

    private static Message move(OnlineWords was, OnlineWords now) {
        Replay game = now.state().game();
        if (was.room().round() != now.room().round()) {
            return start(now);
        } else if (game.length() > was.state().game().length()) {
            Side mover = game.board().toMove().other();

            return now.isYou(mover) ? BoardWords.youPlayed(game) : BoardWords.played(now.player(mover), game);
        }
        boolean wasAsked = was.room()
                .current()
                .offer()
                .filter(offer -> offer.kind() == Offer.Kind.TAKE_BACK)
                .isPresent();
        return wasAsked && game.length() < was.room().game().length() ? say("room.taken-back") : Message.NONE;
    }

    private static Message start(OnlineWords words) {
        boolean fresh = words.room().inPlay()
                && words.room().current().start().playedIn(words.state().game()) == 0;
        return words.state()
                .side()
                .filter(side -> fresh)
                .map(side -> say("room.you-are")
                        .with("side", side)
                        .then(TermsWords.of(words.room().terms())))
                .orElse(Message.NONE);
    }

    private static Message standing(Message change, OnlineWords words) {
        return change.then(words.headline().asSentence())
                .then(words.room().inPlay() ? Message.NONE : words.ending().asSentence());
    }
}
