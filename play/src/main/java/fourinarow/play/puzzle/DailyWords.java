package fourinarow.play.puzzle;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;

/** What is said of the daily puzzle and its streak. */
public final class DailyWords {
    private DailyWords() {}

    /** For the first screen's link. */
    public static Message link(Solutions solutions, int today) {
        return say("setup.daily").with("days", solutions.streak(today));
    }

    public static Message standing(Solutions solutions, int today) {
        return say("puzzle.daily").with("solved", solutions.solvedDaily(today)).then(streak(solutions, today));
    }

    public static Message streak(Solutions solutions, int today) {
        int days = solutions.streak(today);
        return days == 0 ? Message.NONE : say("puzzle.streak").with("days", days);
    }
}
