package fourinarow.play.ladder;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.opponent.Perfection;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Look;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.messages.Message;

/** The opponents, the stars and looks that they give, and the player's rating. */
public final class LadderWords {
    private LadderWords() {}

    public static Message style(Rung rung) {
        return say("ladder.style").with("rung", rung);
    }

    /** What is said of the upper rungs in the classic game need not hold in another. */
    public static Message style(Rung rung, Rules rules) {
        if (rules.isClassic() || rung.compareTo(Rung.FOX) < 0) {
            return style(rung);
        }
        return rung == Rung.ROBOT
                ? say("ladder.perfection").with("perfection", Perfection.of(rules))
                : say("ladder.other-style").with("rung", rung);
    }

    /** "Bear (Hard), rung 8 of 12". */
    public static Message place(Rung rung) {
        return say("ladder.rung")
                .with("name", PlayerWords.title(rung))
                .with("number", rung.number())
                .with("all", Rung.values().length);
    }

    /** Nothing until it has settled. */
    public static Message rating(Career career) {
        return career.settled().isEmpty()
                ? Message.NONE
                : say("ladder.rating").with("points", career.rating().points());
    }

    /** How the player should fare, once the rating means something; and what the next star takes. */
    public static Message outlook(Career career, Rung rung) {
        int ofTen = (int) Math.round(10 * career.rating().expectedAgainst(rung.rating()));
        Message odds = career.settled().isEmpty()
                ? Message.NONE
                : say("ladder.odds").with("rating", rung.rating()).with("games", ofTen);
        return odds.then(nextStar(career, rung));
    }

    public static Message change(int points) {
        return say("ladder.change").with("up", points >= 0).with("points", Math.abs(points));
    }

    public static Message next(Rung rung) {
        return say("ladder.next").with("name", PlayerWords.title(rung));
    }

    public static Message look(Look look) {
        return say("look.name").with("look", look);
    }

    /** After a win: the look that it has brought nearer, and how the next star is won. */
    public static Message stillToEarn(Sequel sequel) {
        Career career = sequel.career();
        boolean starLeft = sequel.game().isWin() && career.stars(sequel.rung()) < Career.STARS_A_RUNG;
        return (starLeft ? nextStar(career, sequel.rung()) : Message.NONE)
                .then(sequel.neared().map(look -> toEarn(look, career)).orElse(Message.NONE));
    }

    /** "3 more stars earn the Walnut board." */
    public static Message toEarn(Look look, Career career) {
        return say("look.to-earn").with("stars", look.stars() - career.stars()).with("name", look(look));
    }

    private static Message nextStar(Career career, Rung rung) {
        return say("ladder.next-star").with("stars", career.stars(rung));
    }
}
