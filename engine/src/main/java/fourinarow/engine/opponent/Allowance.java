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
record Allowance(long exact, long hopeful, long lookahead) {
    /** Twice what the hardest move of a {@link Perfection} takes. A promise is kept however slow the device. */
    static final long PROMISED = 1_000_000;

    /** @param budget in nodes of the classic solver */
    static Allowance of(Board board, long budget, int thrift) {
        if (board.rules().isClassic()) {
            return new Allowance(budget - budget / 8, 0, budget / 8);
        }
        // Here the solver runs out on most moves and not on a rare one, and its nodes are dearer, so it gets less.
        long share = budget / thrift;
        Perfection perfection = Perfection.of(board.rules());
        boolean promised = perfection == Perfection.FROM_THE_START
                || (perfection == Perfection.WINS_AS_RED && board.toMove() == Side.RED && thrift == 1);
        return new Allowance(Math.max(share / 16, promised ? PROMISED : 0), share / 32, share / 4);
    }
}
