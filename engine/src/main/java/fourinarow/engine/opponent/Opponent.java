package fourinarow.engine.opponent;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.List;

/** The computer player. Every level follows one policy: win, block, maybe slip, think. It sees only the board. */
public final class Opponent {
    private static final int EASY_MISSES_PERCENT = 33;
    private static final int EASY_RANDOM_PERCENT = 33;
    private static final int MEDIUM_RANDOM_PERCENT = 10;
    private static final int MEDIUM_DEPTH = 4;
    private static final int HARD_DEPTH = 8;

    /** Crazy keeps one node in this many for looking ahead, in case the solver runs out. */
    private static final int RESERVE = 8;

    private final Solver solver;
    private final long nodeBudget;

    /** The solver and the budget for one move serve Crazy alone. */
    public Opponent(Solver solver, long nodeBudget) {
        this.solver = solver;
        this.nodeBudget = nodeBudget;
    }

    /** The move in an unfinished game. The same seed gives the same move. */
    public Column move(Position position, Level level, int seed) {
        Dice dice = Dice.forMove(seed, position);

        // 1. Win.
        List<Column> wins = Tactics.wins(position);
        if (!wins.isEmpty()) {
            return dice.pick(wins);
        }

        // 2. Block, even if the game is lost anyway.
        List<Column> blocks = Tactics.blocks(position);
        List<Column> others = new ArrayList<>(position.legalMoves());
        others.removeAll(blocks);
        if (!blocks.isEmpty()) {
            boolean misses = level == Level.EASY && !others.isEmpty() && dice.chance(EASY_MISSES_PERCENT);
            return dice.pick(misses ? others : blocks);
        }

        // 3. Slip, or think.
        return switch (level) {
            case EASY -> dice.pick(dice.chance(EASY_RANDOM_PERCENT) ? others : looseChoices(position));
            case MEDIUM ->
                dice.pick(dice.chance(MEDIUM_RANDOM_PERCENT) ? others : Lookahead.best(position, MEDIUM_DEPTH));
            case HARD -> dice.pick(Lookahead.best(position, HARD_DEPTH));
            case CRAZY ->
                solver.bestColumn(position, dice.shuffled(others), nodeBudget - nodeBudget / RESERVE)
                        .orElseGet(() -> dice.pick(Lookahead.deepest(position, HARD_DEPTH, nodeBudget / RESERVE)));
        };
    }

    /** The moves that hand over no win at once, with the three middle columns listed twice. */
    private static List<Column> looseChoices(Position position) {
        List<Column> choices = new ArrayList<>();
        for (Column column : Tactics.notUnderThreat(position)) {
            choices.add(column);
            if (Math.abs(column.index() - Column.D.index()) <= 1) {
                choices.add(column);
            }
        }
        return choices.isEmpty() ? position.legalMoves() : choices;
    }
}
