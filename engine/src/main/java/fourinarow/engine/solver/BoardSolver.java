package fourinarow.engine.solver;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.sized.BoardSearch;
import fourinarow.engine.sized.Narrowing;
import fourinarow.engine.sized.ProofTable;
import fourinarow.engine.sized.Ranks;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Exact answers for any board and line, and for Pop Out. For the classic game {@link Solver} is quicker.
 *
 * <pre>{@code
 * Board board = Replay.of("8x7.4455").board();
 * BoardSolver solver = new BoardSolver(board.rules(), 64);
 * solver.solve(board, 1_000_000).exact(); // Optional[win in 2]
 * }</pre>
 *
 * <p>Most of these games cannot be solved from the start, so every question has a budget in nodes, and "not known yet"
 * is a real answer. What was proved on the way stays in the table, so asking again gets further, given a budget of some
 * thousands. An inexact answer that leaves some of its budget is final: it is Pop Out, and neither side wins within
 * {@link Fate#MAX_TURNS} moves.
 *
 * <p>A solver is for one thread at a time; see {@link #sibling}. Every question about a finished game, or one of other
 * rules, throws {@link IllegalArgumentException}.
 */
public final class BoardSolver {
    /** The nodes of each board's first turn. They double from round to round, so no hard board keeps an easy one waiting. */
    private static final long FIRST_ROUND = 4096;

    private final Rules rules;
    private final ProofTable table;
    private final BoardSearch search;

    /** A solver for one game, with a table of 1 to 8192 MB. */
    public BoardSolver(Rules rules, int tableMb) {
        this(rules, ProofTable.ofMegabytes(tableMb));
    }

    private BoardSolver(Rules rules, ProofTable table) {
        this.rules = rules;
        this.table = table;
        search = BoardSearch.of(rules, table);
    }

    /** A solver for another thread of a 64-bit JVM, which shares this one's table. */
    public BoardSolver sibling() {
        return new BoardSolver(rules, table);
    }

    /** The game that it solves. */
    public Rules rules() {
        return rules;
    }

    /** The fate of the side to move, as far as it can be proved within the budget. */
    public FateRange solve(Board board, long nodeBudget) {
        return range(narrow(new Narrowing(search, check(board)), nodeBudget));
    }

    /** Like {@link #solve(Board, long)}, but stops once {@link FateRange#sign} is known. */
    public FateRange solveWeakly(Board board, long nodeBudget) {
        return range(narrow(new Narrowing(search, check(board), -1, 1), nodeBudget));
    }

    /** The fate that the side to move keeps by a move, which must be legal. */
    public FateRange solve(Board board, Move move, long nodeBudget) {
        return rangeOfMove(narrow(new Narrowing(search, check(board).play(move)), nodeBudget));
    }

    /** The fate of each of {@link Board#legalMoves}, in that order. They share the budget. */
    public Map<Move, FateRange> solveMoves(Board board, long nodeBudget) {
        return solveMoves(board, Ranks.winIn(0), nodeBudget);
    }

    /** Like {@link #solveMoves}, but stops once each {@link FateRange#sign} is known. */
    public Map<Move, FateRange> solveMovesWeakly(Board board, long nodeBudget) {
        return solveMoves(board, 1, nodeBudget);
    }

    /** Ranks further than {@code reach} from a draw are all alike. */
    private Map<Move, FateRange> solveMoves(Board board, int reach, long nodeBudget) {
        List<Move> moves = check(board).legalMoves();
        List<Narrowing> replies = new ArrayList<>();
        moves.forEach(move -> replies.add(new Narrowing(search, board.play(move), -reach, reach)));
        narrow(replies, nodeBudget);
        Map<Move, FateRange> fates = new LinkedHashMap<>();
        for (Narrowing reply : replies) {
            fates.put(moves.get(fates.size()), rangeOfMove(reply));
        }
        return fates;
    }

    /**
     * The first move of {@code preference} that keeps the board's exact fate, if it can be found within the budget. Much
     * cheaper than solving every move.
     *
     * @throws IllegalArgumentException unless the list has every legal move; others are passed over
     */
    public Optional<Move> bestMove(Board board, List<Move> preference, long nodeBudget) {
        if (!preference.containsAll(board.legalMoves())) {
            throw new IllegalArgumentException("the preference leaves out a move that can be played");
        }
        long before = nodes();
        return solve(board, nodeBudget)
                .exact()
                .flatMap(fate -> firstToReach(board, preference, fate, nodeBudget - (nodes() - before)));
    }

    /** Whether the side to move can force {@code target} or better, if that can be found within the budget. The cheapest question. */
    public Optional<Boolean> reaches(Board board, Fate target, long nodeBudget) {
        return reaches(check(board), target.rank(), nodeBudget);
    }

    /** Whether a legal move keeps {@code target} or better, if that can be found within the budget. */
    public Optional<Boolean> reaches(Board board, Move move, Fate target, long nodeBudget) {
        return reaches(check(board).play(move), Ranks.refuting(target.rank()), nodeBudget)
                .map(refuted -> !refuted);
    }

    /** The positions that this solver has visited, over all questions. The unit of a budget. */
    public long nodes() {
        return search.nodes();
    }

    private Optional<Move> firstToReach(Board board, List<Move> preference, Fate target, long nodeBudget) {
        long before = nodes();
        for (Move move : preference) {
            Optional<Boolean> keeps = board.canPlay(move)
                    ? reaches(board, move, target, nodeBudget - (nodes() - before))
                    : Optional.of(false);
            if (keeps.orElse(true)) {
                return keeps.map(kept -> move);
            }
        }
        throw new IllegalStateException("no move keeps the fate");
    }

    private Optional<Boolean> reaches(Board board, int target, long nodeBudget) {
        Narrowing found = narrow(new Narrowing(search, board, target - 1, target), nodeBudget);
        boolean known = found.lower() >= target || found.upper() < target;
        return known ? Optional.of(found.lower() >= target) : Optional.empty();
    }

    private Narrowing narrow(Narrowing one, long nodeBudget) {
        narrow(List.of(one), nodeBudget);
        return one;
    }

    private void narrow(List<Narrowing> all, long nodeBudget) {
        List<Narrowing> open = new ArrayList<>(all);
        long before = nodes();
        long round = FIRST_ROUND;
        do {
            for (int i = 0; i < open.size(); i++) {
                long share = (nodeBudget - (nodes() - before)) / (open.size() - i);
                open.get(i).proceed(Math.min(round, share));
            }
            open.removeIf(Narrowing::isFinished);
            round *= 2;
        } while (!open.isEmpty() && nodes() - before < nodeBudget);
    }

    private Board check(Board board) {
        if (!board.rules().equals(rules)) {
            throw new IllegalArgumentException("a board of " + board.rules() + " for a solver of " + rules);
        }
        if (board.isOver()) {
            throw new IllegalArgumentException("the game is over");
        }
        return board;
    }

    private static FateRange range(Narrowing board) {
        return new FateRange(new Fate(board.lower()), new Fate(board.upper()));
    }

    private static FateRange rangeOfMove(Narrowing reply) {
        return new FateRange(new Fate(Ranks.ofMove(reply.upper())), new Fate(Ranks.ofMove(reply.lower())));
    }
}
