package fourinarow.play.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Terms;

/** What a room's games are played under. */
public final class TermsWords {
    private TermsWords() {}

    /** A short label, such as "3 min". */
    public static Message pace(Pace pace) {
        return pace.isLive()
                ? say("terms.minutes").with("minutes", minutes(pace))
                : pace == Pace.UNTIMED ? say("terms.untimed") : say("terms.daily");
    }

    /** Whole sentences; none for a plain game. */
    public static Message of(Terms terms) {
        int given = terms.start().discs();
        Message start = given > 0 ? say("terms.position").with("moves", given) : Message.NONE;
        return clock(terms.pace()).then(terms.fair() ? say("terms.fair") : start);
    }

    private static Message clock(Pace pace) {
        return pace.isLive()
                ? say("terms.minutes-each").with("minutes", minutes(pace))
                : pace == Pace.UNTIMED ? Message.NONE : say("terms.day-a-move");
    }

    private static int minutes(Pace pace) {
        return pace.millis() / 60_000;
    }
}
