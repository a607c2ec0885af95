package fourinarow.play.puzzle;

import static fourinarow.play.puzzle.Puzzle.id;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.ask.Judgement;
import fourinarow.engine.game.Game;
import fourinarow.play.puzzle.Puzzle.Theme;
import fourinarow.play.save.Fields;
import fourinarow.play.save.Format;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.List;

/** The player's own mistakes, as reviews found them, to be solved as puzzles. */
public final class Mistakes {
    /** The game is the one before the mistake. */
    private record Mistake(Game game, boolean wasWinning, long at) {}

    private static final Format<Mistake> FORMAT = new Format<>(
            "mistake",
            mistake -> new JsonObject()
                    .add("moves", mistake.game.toString())
                    .add("winning", mistake.wasWinning)
                    .add("at", mistake.at),
            (id, fields) -> read(fields));

    /** The oldest make way, so that the mistakes never crowd out the saved games. */
    static final int MOST = 200;

    private final Store store;

    public Mistakes(Store store) {
        this.store = store;
    }

    /** Keeps the last move of a game if it gave up the result. A position is kept once, however often it is noted. */
    public void note(Game game, Judgement judgement, long now) {
        Game before = game.first(game.length() - 1);
        if (judgement.verdict().keepsResult() || store.read(FORMAT, id(before)).isPresent()) {
            return;
        }
        store.write(FORMAT, id(before), new Mistake(before, judgement.best().isWin(), now));
        if (store.ids(FORMAT).size() > MOST) {
            newestFirst().stream().skip(MOST).forEach(old -> store.remove(FORMAT, id(old.game)));
        }
    }

    /** Newest first. */
    public List<Puzzle> puzzles() {
        List<Puzzle> puzzles = new ArrayList<>();
        for (Mistake mistake : newestFirst()) {
            puzzles.add(new Puzzle(mistake.game, mistake.wasWinning ? Theme.MISSED_WIN : Theme.MISSED_DRAW, 0));
        }
        return puzzles;
    }

    private List<Mistake> newestFirst() {
        List<Mistake> mistakes = store.all(FORMAT);
        mistakes.sort((a, b) -> a.at == b.at ? id(b.game).compareTo(id(a.game)) : Long.compare(b.at, a.at));
        return mistakes;
    }

    private static Mistake read(Fields fields) {
        Game game = fields.game("moves");
        if (game.position().isOver()) {
            throw new IllegalArgumentException("no move is left to find");
        }
        return new Mistake(game, fields.flag("winning"), fields.time("at"));
    }
}
