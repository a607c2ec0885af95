package fourinarow.engine.opponent;

import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.slate.Slate;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.List;

/** The computer player: the one {@link Policy}, and a rung's way of thinking. */
public final class Opponent {
    /** One node in this many is kept for looking ahead, in case the solver runs out. */
    private static final int RESERVE = 8;

    private final Oracle oracle;
    private final long nodeBudget;

    /** The solver and the budget for one move serve only the rungs that {@linkplain Rung#solves solve}. */
    public Opponent(Solver solver, long nodeBudget) {
        this(new Oracle(solver), nodeBudget);
    }

    public Opponent(Oracle oracle, long nodeBudget) {
        this.oracle = oracle;
        this.nodeBudget = nodeBudget;
    }

    /** For a move in a game, on a device where a classic one may take so many nodes. */
    public static long budget(Rules rules, long classicBudget) {
        return rules.isClassic() ? classicBudget : classicBudget / 10;
    }

    /** The move in an unfinished game. The same seed gives the same move. */
    public Move move(Replay game, Rung rung, int seed) {
        return choose(game, rung, seed).move();
    }

    public Choice choose(Replay game, Rung rung, int seed) {
        Dice dice = Dice.forMove(seed, game.board());
        Strength strength = rung.strength();
        return Policy.choose(new Slate(game.board()), strength, dice, seen -> think(game, seen, strength, dice));
    }

    /** To the end, or some way ahead, or not at all. */
    private Choice think(Replay game, Slate seen, Strength strength, Dice dice) {
        Board board = game.board();
        int depth = strength.depth();
        if (strength.mastery().covers(board, dice)) {
            return oracle.within(nodeBudget - nodeBudget / RESERVE)
                    .bestMove(game, dice.shuffled(board.legalMoves()))
                    .map(Choice::new)
                    .orElseGet(() -> guess(game, seen, depth, dice));
        }
        return depth > 0
                ? Policy.pick(new Lookahead(game.rules()).best(seen, depth), dice)
                : new Choice(dice.pick(looseChoices(seen)));
    }

    private Choice guess(Replay game, Slate seen, int depth, Dice dice) {
        Board board = game.board();
        int hopeful = Moves.of(oracle.within(nodeBudget / 2).hopeful(game));
        int toTheEnd =
                board.rules().popOut() ? Integer.MAX_VALUE : board.rules().cells() - board.discCount() + 1;
        int best = new Lookahead(board.rules()).deepest(seen, hopeful, depth, toTheEnd, nodeBudget / RESERVE);
        return new Choice(Policy.pick(best, dice).move(), true);
    }

    /** The drops that seem to hand over no win at once, with the middle columns listed twice; or else any such move. */
    private static List<Move> looseChoices(Slate seen) {
        List<Move> choices = new ArrayList<>();
        for (Move move : Moves.in(seen.safeDrops())) {
            choices.add(move);
            if (Math.abs(move.column() - seen.rules().mirror(move.column())) <= 2) {
                choices.add(move);
            }
        }
        if (choices.isEmpty()) {
            int safe = seen.safeMoves();
            return Moves.in(safe == 0 ? seen.legalMoves() : safe);
        }
        return choices;
    }
}
