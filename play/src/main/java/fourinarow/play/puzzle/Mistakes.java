package fourinarow.play.puzzle;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Score;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.puzzle.Puzzle.Theme;
import fourinarow.play.save.Format;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** The player's own mistakes, as reviews found them, to be solved as puzzles. */
public record Mistakes(Store store, Recall recall, LongSupplier clock) {
    public record Mistake(Puzzle puzzle, long at) {}

    public static final Format<Mistake> FORMAT = new Format<>(
            "mistake",
            mistake -> new JsonObject()
                    .add("moves", mistake.puzzle.moves())
                    .add("winning", mistake.puzzle.theme() == Theme.MISSED_WIN)
                    .add("at", mistake.at)
                    .merge(
                            mistake.puzzle.theme() == Theme.MISSED_BLOCK
                                    ? new JsonObject().add("lost", true)
                                    : new JsonObject()),
            (id, fields) -> new Mistake(
                    puzzle(fields.game("moves"), fields.flag("winning"), fields.isSet("lost")), fields.time("at")));

    /** The oldest make way, so that the mistakes never crowd out the saved games. */
    static final int MOST = 200;

    /**
     * Keeps an error that the player could have seen, and makes it due. Another look at the same game changes nothing.
     *
     * @param playedAt when its game ended; 0 if that is not known
     */
    public void note(JudgedMove move, long playedAt) {
        if (move.judgement().isEmpty()
                || move.kind()
                        .filter(kind -> kind.compareTo(ErrorKind.PLAN) <= 0)
                        .isEmpty()) {
            return;
        }
        Score best = move.judgement().get().best();
        Puzzle puzzle = puzzle(move.before(), best.isWin(), best.isLoss());
        if (store.read(FORMAT, puzzle.id())
                .filter(noted -> noted.at >= playedAt)
                .isEmpty()) {
            store.write(FORMAT, puzzle.id(), new Mistake(puzzle, Math.max(playedAt, clock.getAsLong())));
            recall.makeDue(puzzle.id());
            if (store.ids(FORMAT).size() > MOST) {
                puzzles().stream().skip(MOST).forEach(old -> {
                    store.remove(FORMAT, old.id());
                    store.remove(Recall.FORMAT, old.id());
                });
            }
        }
    }

    /** Newest first. */
    public List<Puzzle> puzzles() {
        List<Mistake> mistakes = store.all(FORMAT);
        mistakes.sort((a, b) -> a.at == b.at ? b.puzzle.moves().compareTo(a.puzzle.moves()) : Long.compare(b.at, a.at));
        List<Puzzle> puzzles = new ArrayList<>();
        mistakes.forEach(mistake -> puzzles.add(mistake.puzzle));
        return puzzles;
    }

    private static Puzzle puzzle(Game before, boolean wasWinning, boolean wasLost) {
        if (before.position().isOver()) {
            throw new IllegalArgumentException("no move is left to find");
        }
        return new Puzzle(
                before.toString(), wasWinning ? Theme.MISSED_WIN : wasLost ? Theme.MISSED_BLOCK : Theme.MISSED_DRAW, 0);
    }
}
