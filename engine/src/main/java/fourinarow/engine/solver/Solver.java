package fourinarow.engine.solver;

import static fourinarow.engine.search.Scoring.BEYOND_SCORES;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.search.Search;
import fourinarow.engine.search.TranspositionTable;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Exact answers under perfect play. Every score is for the side to move in the position given.
 *
 * <pre>{@code
 * Solver solver = new Solver(64, BundledBook.load());
 * solver.solve(Game.of("4455").position()); // Score[value=18]
 * }</pre>
 *
 * <p>A method with a node budget answers empty for "not known yet". What it proved on the way stays in the table, so
 * asking again gets further, given a budget of some hundreds of nodes. No answer depends on what the table holds; only its cost does.
 *
 * <p>A solver is for one thread at a time; see {@link #sibling}. Every question about a finished game throws {@link IllegalArgumentException}.
 */
public final class Solver {
    private static final long UNLIMITED = Long.MAX_VALUE;

    private final TranspositionTable table;
    private final OpeningBook book;
    private final Search search;

    /** A solver with a table of 1 to 8192 MB and no book. */
    public Solver(int tableMb) {
        this(tableMb, OpeningBook.EMPTY);
    }

    /** A solver with a table of 1 to 8192 MB. */
    public Solver(int tableMb, OpeningBook book) {
        this(TranspositionTable.ofMegabytes(tableMb), book);
    }

    private Solver(TranspositionTable table, OpeningBook book) {
        this.table = table;
        this.book = book;
        this.search = new Search(table, book.index());
    }

    /** A solver for another thread of a 64-bit JVM. The two share a book and a table, so each gains by the other's work. */
    public Solver sibling() {
        return new Solver(table, book);
    }

    /** The score of a position. */
    public Score solve(Position position) {
        return solve(position, UNLIMITED).orElseThrow();
    }

    /** The score of a position, if it can be found within the budget. */
    public Optional<Score> solve(Position position, long nodeBudget) {
        begin(position, nodeBudget);
        return score(position);
    }

    /** The score that the side to move keeps by playing a column, which must have room. */
    public Score solve(Position position, Column column) {
        return solve(position, column, UNLIMITED).orElseThrow();
    }

    /** The score of one column, if it can be found within the budget. */
    public Optional<Score> solve(Position position, Column column, long nodeBudget) {
        begin(position, nodeBudget);
        return score(position, column);
    }

    /** The score of each column that has room, from the left. */
    public Map<Column, Score> solveColumns(Position position) {
        return solveColumns(position, UNLIMITED).orElseThrow();
    }

    /** The score of each column that has room, if all can be found within the budget. */
    public Optional<Map<Column, Score>> solveColumns(Position position, long nodeBudget) {
        begin(position, nodeBudget);
        Map<Column, Score> scores = new EnumMap<>(Column.class);
        for (Column column : position.legalMoves()) {
            Optional<Score> score = score(position, column);
            if (score.isEmpty()) {
                return Optional.empty();
            }
            scores.put(column, score.get());
        }
        return Optional.of(scores);
    }

    /**
     * The first column of {@code preference} that keeps the position's exact score, if it can be found within the
     * budget. Much cheaper than scoring every column.
     *
     * @throws IllegalArgumentException unless the list has every column with room; full ones are passed over
     */
    public Optional<Column> bestColumn(Position position, List<Column> preference, long nodeBudget) {
        if (!preference.containsAll(position.legalMoves())) {
            throw new IllegalArgumentException("the preference leaves out a column that can be played");
        }
        return solve(position, nodeBudget).flatMap(score -> firstToKeep(score.value(), position, preference));
    }

    /** Who wins, without how soon: a weak solution, and cheaper than {@link #solve(Position)}. */
    public Outcome solveWeakly(Position position) {
        return solveWeakly(position, UNLIMITED).orElseThrow();
    }

    /** Who wins, if that can be found within the budget. */
    public Optional<Outcome> solveWeakly(Position position, long nodeBudget) {
        begin(position, nodeBudget);
        return reaches(position, 1)
                .flatMap(wins -> wins ? Optional.of(1) : reaches(position, 0).map(draws -> draws ? 0 : -1))
                .map(sign -> new Score(sign).outcome(position));
    }

    /** Whether the side to move scores at least {@code target}, if that can be found within the budget. The cheapest question. */
    public Optional<Boolean> reaches(Position position, Score target, long nodeBudget) {
        begin(position, nodeBudget);
        return reaches(position, Math.max(-BEYOND_SCORES, Math.min(target.value(), BEYOND_SCORES)));
    }

    /** The positions that this solver has visited, over all questions. The unit of a budget. */
    public long nodes() {
        return search.nodes();
    }

    private void begin(Position position, long nodeBudget) {
        if (position.isOver()) {
            throw new IllegalArgumentException("the game is over");
        }
        search.allow(nodeBudget);
    }

    private Optional<Column> firstToKeep(int score, Position position, List<Column> preference) {
        for (Column column : preference) {
            if (!position.canPlay(column)) {
                continue;
            }
            Position next = position.play(column);
            if (next.isOver()) {
                return Optional.of(column);
            }
            Optional<Boolean> refuted = reaches(next, 1 - score);
            if (refuted.isEmpty()) {
                return Optional.empty();
            } else if (!refuted.get()) {
                return Optional.of(column);
            }
        }
        throw new IllegalStateException("no column keeps the score");
    }

    private Optional<Score> score(Position position, Column column) {
        Position next = position.play(column);
        if (next.isOver()) {
            return Optional.of(next.winningLines().isEmpty() ? Score.DRAW : Score.winAtOnce(position));
        }
        return score(next).map(Score::negate);
    }

    private Optional<Score> score(Position position) {
        int score = search.score(position.discs(position.toMove()), position.occupied(), 0);
        return score == Search.UNKNOWN ? Optional.empty() : Optional.of(new Score(score));
    }

    private Optional<Boolean> reaches(Position position, int target) {
        int bound = search.probe(position.discs(position.toMove()), position.occupied(), target);
        return bound == Search.UNKNOWN ? Optional.empty() : Optional.of(bound >= target);
    }
}
