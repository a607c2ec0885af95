package fourinarow.play.puzzle;

import com.eclipsesource.json.JsonObject;
import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.puzzle.Puzzle.Theme;
import fourinarow.play.save.Format;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/** The player's own mistakes, as reviews found them, to be solved as puzzles. */
public record Mistakes(Store store, Recall recall, LongSupplier clock) {
    /**
     * A position in which the player went wrong.
     *
     * @param winning whether the position was won in theory
     * @param lost whether it was lost
     * @param chances whether only a column that keeps the chances puts it right
     */
    public record Mistake(Replay before, boolean winning, boolean lost, boolean chances, long at) {
        public Mistake {
            if (before.board().isOver()) {
                throw new IllegalArgumentException("no move is left to find");
            }
        }

        /** Empty unless the move is an error that can be learned from. Its {@link JudgedMove#questions} must be answered. */
        public static Optional<Mistake> of(JudgedMove move, long at) {
            int best = move.judgement().map(judged -> judged.best().sign()).orElse(move.missedAChance() ? 1 : -1);
            // A puzzle must be able to check its answer: by the result, the rules or the chances.
            boolean checkable = move.judgement().isPresent()
                    || (move.isUnsolved() && (move.oversight().isPresent() || move.restsOnChances()));
            return checkable && move.kind().orElse(ErrorKind.DEEP) != ErrorKind.DEEP
                    ? Optional.of(new Mistake(move.before(), best > 0, best < 0, move.restsOnChances(), at))
                    : Optional.empty();
        }

        public Puzzle puzzle() {
            Theme exact = winning ? Theme.MISSED_WIN : lost ? Theme.MISSED_BLOCK : Theme.MISSED_DRAW;
            return new Puzzle(before.toString(), chances ? Theme.MISSED_CHANCES : exact, 0);
        }

        private JsonObject json() {
            return new JsonObject()
                    .add("moves", before.toString())
                    .add("winning", winning)
                    .add("at", at)
                    .merge(ifSet("lost", lost))
                    .merge(ifSet("chances", chances));
        }

        private static JsonObject ifSet(String name, boolean flag) {
            return flag ? new JsonObject().add(name, true) : new JsonObject();
        }
    }

    public static final Format<Mistake> FORMAT = new Format<>(
            "mistake",
            Mistake::json,
            (id, fields) -> new Mistake(
                    fields.game("moves"),
                    fields.flag("winning"),
                    fields.isSet("lost"),
                    fields.isSet("chances"),
                    fields.time("at")));

    /** The oldest make way, so that the mistakes never crowd out the saved games. */
    static final int MOST = 200;

    /**
     * Keeps an error of a classic game that the player can learn from, and makes it due. Another look at the same game changes nothing.
     *
     * @param move with its {@link JudgedMove#questions} answered
     * @param playedAt when its game ended; 0 if that is not known
     */
    public void note(JudgedMove move, long playedAt) {
        Mistake.of(move, Math.max(playedAt, clock.getAsLong()))
                .filter(mistake -> mistake.before.rules().isClassic())
                .ifPresent(mistake -> keep(mistake, playedAt));
    }

    private void keep(Mistake mistake, long playedAt) {
        String id = mistake.puzzle().id();
        if (store.read(FORMAT, id).filter(noted -> noted.at >= playedAt).isEmpty()) {
            store.write(FORMAT, id, mistake);
            recall.makeDue(id);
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
        mistakes.sort(
                (a, b) -> a.at == b.at ? b.before.toString().compareTo(a.before.toString()) : Long.compare(b.at, a.at));
        List<Puzzle> puzzles = new ArrayList<>();
        mistakes.forEach(mistake -> puzzles.add(mistake.puzzle()));
        return puzzles;
    }
}
