package fourinarow.play.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.game.RulesWords;
import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Terms;

/** What a room's games are played under. */
public final class TermsWords {
    private TermsWords() {}

    /** A short label, such as "3 min". */
    public static Message pace(Pace pace) {
        if (!pace.isLive()) {
            return pace == Pace.UNTIMED ? say("terms.untimed") : say("terms.daily");
        }
        return pace.increment() == 0
                ? say("terms.minutes").with("minutes", pace.minutes())
                : say("terms.minutes-plus").with("minutes", pace.minutes()).with("seconds", pace.increment());
    }

    /** What a pace means, for someone who chooses one. */
    public static Message about(Pace pace) {
        return say("terms.about").with("pace", pace).then(increment(pace));
    }

    /** Nothing for a pace that has none. */
    public static Message increment(Pace pace) {
        return pace.increment() == 0 ? Message.NONE : say("terms.increment").with("seconds", pace.increment());
    }

    /** Whole sentences; none for a plain game. */
    public static Message of(Terms terms) {
        return RulesWords.brief(terms.start().rules()).then(ofClockAndStart(terms));
    }

    /** The same, less the rules. */
    public static Message ofClockAndStart(Terms terms) {
        int given = terms.start().discs();
        Message start = given > 0 ? say("terms.position").with("moves", given) : Message.NONE;
        return clock(terms.pace()).then(terms.fair() ? say("terms.fair") : start);
    }

    private static Message clock(Pace pace) {
        return pace.isLive()
                ? say("terms.minutes-each").with("minutes", pace.minutes()).then(increment(pace))
                : pace == Pace.UNTIMED ? Message.NONE : say("terms.day-a-move");
    }
}
