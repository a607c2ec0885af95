package fourinarow.play.puzzle;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;

/** What is said of a puzzle run. */
public final class RunWords {
    private RunWords() {}

    public static Message score(PuzzleRun run) {
        return say("run.score").with("solved", run.score());
    }

    public static Message slips(PuzzleRun run) {
        return say("run.slips").with("slips", run.slips()).with("all", PuzzleRun.SLIPS);
    }

    /** A run gives no reasons until it is over. */
    public static Message advice(Attempt attempt) {
        return switch (attempt.stage()) {
            case WRONG, SLOWER -> say("run.later");
            default -> PuzzleWords.advice(attempt);
        };
    }

    public static Message ending(PuzzleRun run, long now) {
        return say("run.over").with("time", run.isOutOfTime(now));
    }

    /** Nothing before the first puzzle is solved. */
    public static Message best(PuzzleRuns runs, boolean timed) {
        return runs.best(timed) == 0
                ? Message.NONE
                : say("run.best").with("timed", timed).with("solved", runs.best(timed));
    }

    /** It says how each puzzle went, and nothing of any board. */
    public static Message shared(PuzzleRun run, String link) {
        StringBuilder marks = new StringBuilder();
        run.marks()
                .forEach(mark -> marks.append(
                        switch (mark) {
                            case SOLVED -> "🟡";
                            case MISSED -> "❌";
                            case VOID -> "";
                        }));
        return say("run.shared")
                .with("solved", run.score())
                .with("timed", run.timed())
                .with("marks", marks.toString())
                .with("link", link);
    }
}
