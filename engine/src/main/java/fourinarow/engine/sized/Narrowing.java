package fourinarow.engine.sized;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.rules.Board;

/**
 * Closes in on one board's {@link Ranks rank}, by probes from two directions. From the outside it asks for ever slower
 * wins of either side, which finds a quick one cheaply and always proves something. From the middle it asks who wins at
 * all, which is the cheaper way to a late result. Pop Out has no last move, so there only the first is possible.
 */
public final class Narrowing {
    /** One node in so many goes to the probes from the outside. */
    private static final int OUTSIDE_SHARE = 16;

    private final BoardSearch search;
    private final Board board;
    private final boolean endless;
    private final int slowestWin;
    private final int slowestLoss;
    private final int from;
    private final int to;
    private int lower;
    private int upper = Ranks.winIn(1);

    /** For the exact rank. The board may be over. */
    public Narrowing(BoardSearch search, Board board) {
        this(search, board, Ranks.lossIn(0), Ranks.winIn(0));
    }

    /** For a caller to whom all ranks up to {@code from} are alike, and all from {@code to} on. */
    public Narrowing(BoardSearch search, Board board, int from, int to) {
        this.search = search;
        this.board = board;
        this.from = from;
        this.to = to;
        endless = board.rules().popOut();
        int free = board.rules().cells() - board.discCount();
        slowestWin = Ranks.winIn(endless ? Ranks.MAX_TURNS : (free + 1) / 2);
        slowestLoss = Ranks.lossIn(endless ? Ranks.MAX_TURNS : free / 2);
        lower = atLeast(Ranks.lossIn(1));
        board.outcome().ifPresent(this::end);
    }

    public int lower() {
        return lower;
    }

    public int upper() {
        return upper;
    }

    /** Whether enough is known, or all that can be: Pop Out is not searched beyond {@link Ranks#MAX_TURNS}. */
    public boolean isFinished() {
        return lower == upper || lower >= to || upper <= from || !(mayWin() || mayLose());
    }

    /** Goes on for so many nodes, or until it is finished. */
    public void proceed(long nodes) {
        long before = search.nodes();
        search.allow(endless ? nodes : nodes / OUTSIDE_SHARE);
        boolean answered = true;
        while (answered && !isFinished()) {
            answered = ask(mayWin() && (upper >= -lower || !mayLose()) ? upper : lower + 1);
        }
        search.allow(nodes - (search.nodes() - before));
        answered = !endless;
        while (answered && !isFinished()) {
            answered = ask(Math.max(Math.max(lower, from) + 1, Math.min(0, Math.min(upper, to))));
        }
    }

    /** Whether a win of the mover's is still to be looked for. */
    private boolean mayWin() {
        return upper >= slowestWin && to >= 0;
    }

    private boolean mayLose() {
        return lower <= slowestLoss && from <= 0;
    }

    /** False if the nodes ran out. */
    private boolean ask(int rank) {
        // With more turns than the board has room for, one question would look like many to the table.
        int target = rank > 0 ? Math.max(rank, slowestWin) : Math.min(rank, slowestLoss + 1);
        int bound = search.probe(board, target);
        if (bound >= target) {
            lower = atLeast(bound);
        } else if (bound != BoardSearch.UNKNOWN) {
            upper = isPossible(bound) ? bound : bound < 0 ? slowestLoss : 0;
        }
        return bound != BoardSearch.UNKNOWN;
    }

    private int atLeast(int bound) {
        return isPossible(bound) ? bound : bound > 0 ? slowestWin : 0;
    }

    private boolean isPossible(int rank) {
        return endless || rank <= slowestLoss || rank >= slowestWin;
    }

    private void end(Outcome outcome) {
        lower = outcome.winner()
                .map(side -> side == board.toMove() ? Ranks.winIn(0) : Ranks.lossIn(0))
                .orElse(0);
        upper = lower;
    }
}
