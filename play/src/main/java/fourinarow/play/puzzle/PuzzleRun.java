package fourinarow.play.puzzle;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.Fields;
import fourinarow.play.save.Format;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;

/**
 * Puzzles that get harder, until the third slip.
 *
 * @param began in milliseconds since 1970, like {@code at}, its last change
 * @param dealt the moves of each puzzle. The one after the last mark is in hand; with none in hand the run has stopped
 */
public record PuzzleRun(String id, long began, long at, boolean timed, List<String> dealt, List<Showing> marks) {
    public enum Showing {
        SOLVED,
        MISSED,
        /** This device could not judge the move. */
        VOID
    }

    public static final int SLIPS = 3;
    public static final int CLOCK_MILLIS = 180_000;
    public static final Format<PuzzleRun> FORMAT = new Format<>("run", PuzzleRun::json, PuzzleRun::read);

    /** A letter for each kind of mark. */
    private static final String LETTERS = "smv";

    public PuzzleRun {
        if (marks.size() > dealt.size()) {
            throw new IllegalArgumentException("more marks than puzzles");
        }
    }

    public int score() {
        return Collections.frequency(marks, Showing.SOLVED);
    }

    public int slips() {
        return Collections.frequency(marks, Showing.MISSED);
    }

    /** Empty once it is over. */
    public Optional<String> inHand(long now) {
        return dealt.size() > marks.size() && !isOutOfTime(now)
                ? Optional.of(dealt.get(marks.size()))
                : Optional.empty();
    }

    /** Whether it was the clock that ended it. */
    public boolean isOutOfTime(long now) {
        return timed && dealt.size() > marks.size() && millisLeft(now) == 0;
    }

    public int millisLeft(long now) {
        return (int) Math.max(0, Math.min(CLOCK_MILLIS, began + CLOCK_MILLIS - now));
    }

    public List<String> missed() {
        List<String> missed = new ArrayList<>();
        for (int i = 0; i < marks.size(); i++) {
            if (marks.get(i) == Showing.MISSED) {
                missed.add(dealt.get(i));
            }
        }
        return missed;
    }

    PuzzleRun deal(Puzzle puzzle) {
        return new PuzzleRun(id, began, at, timed, plus(dealt, puzzle.moves()), marks);
    }

    PuzzleRun mark(Showing mark, long now) {
        return new PuzzleRun(id, began, now, timed, dealt, plus(marks, mark));
    }

    PuzzleRun stop(long now) {
        return new PuzzleRun(id, began, now, timed, List.copyOf(dealt.subList(0, marks.size())), marks);
    }

    private static <T> List<T> plus(List<T> items, T last) {
        List<T> all = new ArrayList<>(items);
        all.add(last);
        return all;
    }

    private JsonObject json() {
        StringBuilder letters = new StringBuilder();
        marks.forEach(mark -> letters.append(LETTERS.charAt(mark.ordinal())));
        return new JsonObject()
                .add("began", began)
                .add("at", at)
                .add("timed", timed)
                .add("puzzles", String.join(" ", dealt))
                .add("marks", letters.toString());
    }

    private static PuzzleRun read(String id, Fields fields) {
        List<String> dealt = new ArrayList<>();
        for (StringTokenizer words = new StringTokenizer(fields.text("puzzles")); words.hasMoreTokens(); ) {
            dealt.add(words.nextToken());
        }
        List<Showing> marks = new ArrayList<>();
        String letters = fields.text("marks");
        for (int i = 0; i < letters.length(); i++) {
            marks.add(Showing.values()[LETTERS.indexOf(letters.charAt(i))]);
        }
        return new PuzzleRun(id, fields.time("began"), fields.time("at"), fields.flag("timed"), dealt, marks);
    }
}
