package fourinarow.play.backup;

import fourinarow.play.history.Result;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.save.Format;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import fourinarow.play.study.SavedStudy;

/** Whether to tell the player that a browser may clear their saves. It is said once, when there is something to lose. */
public record Reminder(Store store) {
    public static final Format<Boolean> GIVEN = Format.fact("reminded");

    private static final String ID = "backup";
    private static final int GAMES = 3;
    private static final int PUZZLES_AND_MOVES = 10;

    public boolean isDue() {
        return store.read(GIVEN, ID).isEmpty()
                && !store.isBlocked()
                && (count(Result.FORMAT) + count(SavedStudy.FORMAT) >= GAMES
                        || count(Solutions.SOLVED) + count(Recall.FORMAT) >= PUZZLES_AND_MOVES);
    }

    public void noteGiven() {
        store.write(GIVEN, ID, true);
    }

    private int count(Format<?> format) {
        return store.ids(format).size();
    }
}
