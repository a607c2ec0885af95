package fourinarow.engine.opponent;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;

/**
 * The nodes that one move of a solving rung may take, for each of its three tries in turn.
 *
 * @param exact for the best move
 * @param hopeful for the moves that are proved to win or to lose
 * @param lookahead for a choice among those that are left
 */
record SolvingBudget(long exact, long hopeful, long lookahead) {
    /** Twice what the hardest move of a {@link Perfection} takes. */
    static final long PROMISED = 1_000_000;

    /** @param budget in nodes of the classic solver */
    static SolvingBudget of(Board board, long budget, int thrift) {
        if (board.rules().isClassic()) {
            return new SolvingBudget(budget - budget / 8, 0, budget / 8);
        }
        // Here the solver runs out on most moves and not on a rare one, and its nodes are dearer, so it gets less.
        long share = Math.min(budget, Long.MAX_VALUE / 2) / thrift;
        boolean pops = board.rules().popOut();
        // A slow device may take twice its time to keep a promise. Much longer, and the page would give its worker up.
        long promised = 2 * Math.min(budget, PROMISED / 2);
        long proofs = Oracle.worthSpending(board, share / 16);
        return new SolvingBudget(
                isPromised(board, thrift) ? Math.max(proofs, promised) : proofs,
                proofs / 2,
                pops ? share / 2 : 2 * share);
    }

    private static boolean isPromised(Board board, int thrift) {
        return switch (Perfection.of(board.rules())) {
            case FROM_THE_START -> true;
            case WINS_AS_RED -> thrift == 1 && board.toMove() == Side.RED;
            case AS_SOON_AS_IT_CAN -> false;
        };
    }
}
