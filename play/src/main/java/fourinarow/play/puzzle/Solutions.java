package fourinarow.play.puzzle;

import com.eclipsesource.json.JsonObject;
import fourinarow.play.save.Format;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;

/** How far the player has come. A puzzle is known by its moves, so a later catalogue may have another order. */
public record Solutions(Store store, Recall recall) {
    // One key for each fact, and none ever changes: two tabs, or a restored backup, can only add to them.

    /** A puzzle is solved; true if no slip came before that. */
    public static final Format<Boolean> SOLVED = new Format<>(
            "solved",
            first -> new JsonObject().add("firstTry", first.booleanValue()),
            (id, fields) -> fields.flag("firstTry"));

    /** A puzzle has had a wrong move or a hint. */
    public static final Format<Boolean> SLIP = Format.fact("slip");

    /** The puzzle of a date, in days from 1970, was solved on that day. */
    public static final Format<Boolean> DAILY = Format.fact("daily");

    /** Saves whatever the attempt has come to. The first solution stands. */
    public void note(Attempt attempt) {
        Puzzle puzzle = attempt.puzzle();
        if (puzzle.isOwnMistake()) {
            if (attempt.stage() == Attempt.Stage.SOLVED) {
                recall.gotRight(puzzle.id());
            } else if (attempt.isSlip()) {
                recall.gotWrong(puzzle.id());
            }
            return;
        }
        if (isSolved(puzzle)) {
            return;
        }
        if (attempt.stage() == Attempt.Stage.SOLVED) {
            store.write(SOLVED, puzzle.id(), store.read(SLIP, puzzle.id()).isEmpty());
        } else if (attempt.isSlip()) {
            store.write(SLIP, puzzle.id(), true);
        }
    }

    /** A mistake of one's own is solved only until it is due again. */
    public boolean isSolved(Puzzle puzzle) {
        return isSolvedForGood(puzzle) || (puzzle.isOwnMistake() && !recall.isDue(puzzle.id()));
    }

    public int known(List<Puzzle> mistakes) {
        return (int) mistakes.stream()
                .filter(puzzle -> isSolvedForGood(puzzle) || recall.isKnown(puzzle.id()))
                .count();
    }

    /** A mistake without a record of recall was solved before mistakes came back. One that has it may share a lesson's position. */
    private boolean isSolvedForGood(Puzzle puzzle) {
        return store.lists(SOLVED, puzzle.id()) && (!puzzle.isOwnMistake() || recall.isNew(puzzle.id()));
    }

    public int solved(List<Puzzle> set) {
        return (int) set.stream().filter(this::isSolved).count();
    }

    /** Those solved with no wrong move and no hint. */
    public int solvedAtFirstTry(List<Puzzle> set) {
        return (int) set.stream()
                .filter(puzzle -> store.lists(SOLVED, puzzle.id())
                        && store.read(SOLVED, puzzle.id()).orElse(false))
                .count();
    }

    /** The first unsolved puzzle from an index on, going round the end. */
    Optional<Puzzle> firstUnsolved(List<Puzzle> set, int from) {
        for (int i = from; i < from + set.size(); i++) {
            Puzzle puzzle = set.get(i % set.size());
            if (!isSolved(puzzle)) {
                return Optional.of(puzzle);
            }
        }
        return Optional.empty();
    }

    public void noteDaily(int day) {
        store.write(DAILY, Integer.toString(day), true);
    }

    public boolean solvedDaily(int day) {
        return store.read(DAILY, Integer.toString(day)).isPresent();
    }

    /** The days in a row, up to today or, while today's is open, yesterday. */
    public int streak(int today) {
        int last = solvedDaily(today) ? today : today - 1;
        int days = 0;
        while (solvedDaily(last - days)) {
            days++;
        }
        return days;
    }
}
