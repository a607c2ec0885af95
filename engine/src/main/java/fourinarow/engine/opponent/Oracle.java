package fourinarow.engine.opponent;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.solver.BoardSolver;
import fourinarow.engine.solver.OpeningBook;
import fourinarow.engine.solver.Solver;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Exact answers about an unfinished game of any rules, all out of one budget. Each is empty once that has run out. It has
 * a solver for one game at a time, since a phone has no room for two tables.
 */
public final class Oracle {
    /** For other games, where the caller brought only a classic solver. */
    private static final int TABLE_MB = 32;

    /** The holes within which the end of a game may be in reach. */
    private static final int MOST_FREE = 36;

    private final Supplier<Solver> classic;
    private final int tableMb;
    private @Nullable ExactSolver exact;
    private long nodesLeft;

    public Oracle(Solver solver) {
        classic = () -> solver;
        tableMb = TABLE_MB;
    }

    /** It makes each solver when that is first needed. */
    public Oracle(int tableMb, OpeningBook book) {
        classic = () -> new Solver(tableMb, book);
        this.tableMb = tableMb;
    }

    /** Makes the solver for a game now, so that the first answer need not. */
    public void prepare(Rules rules) {
        exact(rules);
    }

    /** Of so many nodes in a game that may be out of reach. Far from the end only a quick win is proved, which takes few. */
    public static long worthSpending(Board board, long nodes) {
        boolean far = !board.rules().popOut() && board.rules().cells() - board.discCount() > MOST_FREE;
        return far ? nodes / 8 : nodes;
    }

    /** Starts a new budget. */
    public Oracle within(long nodes) {
        nodesLeft = nodes;
        return this;
    }

    public Optional<Forecast> forecast(Replay game) {
        return ask(game, solver -> solver.forecast(game, nodesLeft));
    }

    /** For the side that makes the move. */
    public Optional<Forecast> forecast(Replay game, Move move) {
        Replay next = game.play(move);
        return next.isOver() ? Optional.of(ending(next)) : forecast(next).map(Forecast::beforeMove);
    }

    /** The first move of {@code preference}, which holds all that are legal, that keeps the exact forecast. */
    public Optional<Move> bestMove(Replay game, List<Move> preference) {
        return forecast(game).flatMap(best -> {
            for (Move move : preference) {
                Optional<Boolean> keeps = keepsForecast(game, move, best);
                if (keeps.orElse(true)) {
                    return keeps.map(kept -> move);
                }
            }
            throw new IllegalStateException("no move keeps the forecast");
        });
    }

    /** Whether a move is as good as the {@code best}. */
    public Optional<Boolean> keepsForecast(Replay game, Move move, Forecast best) {
        return keeps(game, move, best, true);
    }

    /** Whether a move keeps the win or the draw that is the {@code best}, however long it takes. */
    public Optional<Boolean> keepsResult(Replay game, Move move, Forecast best) {
        return keeps(game, move, best, false);
    }

    /** Where the exact forecast is out of reach: the moves that are proved to win, or else not proved to lose. Never none. */
    public List<Move> hopeful(Replay game) {
        return ask(game, solver -> solver.hopeful(game, nodesLeft));
    }

    private Optional<Boolean> keeps(Replay game, Move move, Forecast best, boolean inTime) {
        Replay next = game.play(move);
        return next.isOver()
                ? Optional.of(ending(next).compareTo(best) >= 0)
                : ask(game, solver -> solver.keeps(game, move, best, inTime, nodesLeft));
    }

    private <A> A ask(Replay game, Function<ExactSolver, A> question) {
        ExactSolver solver = exact(game.rules());
        long before = solver.nodes();
        A answer = question.apply(solver);
        nodesLeft = Math.max(0, nodesLeft - (solver.nodes() - before));
        return answer;
    }

    private ExactSolver exact(Rules rules) {
        if (exact == null || !exact.rules().equals(rules)) {
            // The old table goes first.
            exact = null;
            exact = rules.isClassic()
                    ? new ExactSolver.Classic(classic.get())
                    : new ExactSolver.Other(new BoardSolver(rules, tableMb));
        }
        return exact;
    }

    /** For the side whose move ended the game. */
    private static Forecast ending(Replay game) {
        Outcome outcome = game.outcome().orElseThrow();
        if (outcome == Outcome.DRAW) {
            return Forecast.DRAW;
        }
        return outcome == Outcome.winFor(game.board().toMove()) ? Forecast.lossIn(0) : Forecast.winIn(1);
    }
}
