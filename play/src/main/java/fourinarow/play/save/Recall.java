package fourinarow.play.save;

import com.eclipsesource.json.JsonObject;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * Spaced repetition: a thing that is got right comes back after a longer time, and one that is got wrong at once.
 * Days are counted from 1970.
 */
public record Recall(Store store, int today, LongSupplier clock) {
    /** How often in a row a thing was got right when it was due, and the day on which it is due again. */
    public record Progress(int run, int due, long at) {}

    public static final Format<Progress> FORMAT = new Format<>(
            "recall",
            progress -> new JsonObject()
                    .add("run", progress.run)
                    .add("due", progress.due)
                    .add("at", progress.at),
            (id, fields) -> new Progress(Math.max(0, fields.number("run")), fields.number("due"), fields.time("at")));

    /** The wait after each success. After one more, the thing is known for good. */
    private static final int[] DAYS = {1, 3, 7, 21};

    /** What was never tried is due too. */
    public boolean isDue(String id) {
        Progress progress = of(id);
        return progress.run <= DAYS.length && progress.due <= today;
    }

    public boolean isNew(String id) {
        return !store.lists(FORMAT, id);
    }

    public boolean wasRight(String id) {
        return of(id).run > 0;
    }

    /** Whether it had its first success today, or its first since a slip. */
    public boolean wasBegunToday(String id) {
        Progress progress = of(id);
        return progress.run == 1 && progress.due == today + DAYS[0];
    }

    public boolean isKnown(String id) {
        return of(id).run > DAYS.length;
    }

    /** Only counts when the thing is due, so that a second go on the same day changes nothing. */
    public void gotRight(String id) {
        if (isDue(id)) {
            int run = of(id).run;
            store.write(
                    FORMAT, id, new Progress(run + 1, today + DAYS[Math.min(run, DAYS.length - 1)], clock.getAsLong()));
        }
    }

    public void gotWrong(String id) {
        if (wasRight(id)) {
            makeDue(id);
        }
    }

    /** Starts a thing again, however well it was known. */
    public void makeDue(String id) {
        store.write(FORMAT, id, new Progress(0, today, clock.getAsLong()));
    }

    private Progress of(String id) {
        return (isNew(id) ? Optional.<Progress>empty() : store.read(FORMAT, id)).orElse(new Progress(0, today, 0));
    }
}
