package fourinarow.play.ladder;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.opponent.Rung;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.messages.Message;

/** The opponents, and the player's rating. */
public final class LadderWords {
    private LadderWords() {}

    public static Message style(Rung rung) {
        return say("ladder.style").with("rung", rung);
    }

    /** "Bear · Hard, rung 8 of 12". */
    public static Message place(Rung rung) {
        return say("ladder.rung")
                .with("name", PlayerWords.title(rung))
                .with("number", rung.number())
                .with("all", Rung.values().length);
    }

    /** With a question mark while it is provisional, and nothing before the first rated game. */
    public static Message rating(Career career) {
        Rating rating = career.rating();
        return career.ratings().isEmpty()
                ? Message.NONE
                : say("ladder.rating").with("points", rating.points()).with("provisional", rating.isProvisional());
    }

    /** How the player should fare, once the rating means something; and what the next star takes. */
    public static Message outlook(Career career, Rung rung) {
        int ofTen = (int) Math.round(10 * career.rating().expectedAgainst(rung.rating()));
        Message odds = career.rating().isProvisional()
                ? Message.NONE
                : say("ladder.odds").with("games", ofTen);
        return odds.then(say("ladder.next-star").with("stars", career.stars(rung)));
    }

    public static Message change(int points) {
        return say("ladder.change").with("up", points >= 0).with("points", Math.abs(points));
    }

    public static Message offer(Rung next, Rung played) {
        return say("ladder.offer").with("up", next.compareTo(played) >= 0).with("name", PlayerWords.name(next));
    }
}
