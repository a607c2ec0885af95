package fourinarow.engine.opponent;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The computer player. Every rung follows one policy: win, block, maybe slip, think. It sees only the board. */
public final class Opponent {
    /** One node in this many is kept for looking ahead, in case the solver runs out. */
    private static final int RESERVE = 8;

    private final Solver solver;
    private final long nodeBudget;

    /** The solver and the budget for one move serve only the rungs that {@linkplain Rung#solves solve}. */
    public Opponent(Solver solver, long nodeBudget) {
        this.solver = solver;
        this.nodeBudget = nodeBudget;
    }

    /** The move in an unfinished game. The same seed gives the same move. */
    public Column move(Position position, Rung rung, int seed) {
        return choose(position, rung, seed).column();
    }

    public Choice choose(Position position, Rung rung, int seed) {
        return choose(position, rung.strength(), Dice.forMove(seed, position));
    }

    Choice choose(Position position, Strength strength, Dice dice) {
        return choose(position, strength, dice, sight -> think(position, strength, sight, dice));
    }

    /** The policy, for any way of thinking. */
    static Choice choose(Position position, Strength strength, Dice dice, Function<Sight, Choice> thought) {
        // 1. Win.
        List<Column> wins = Tactics.wins(position);
        if (!wins.isEmpty()) {
            return new Choice(dice.pick(wins));
        }

        // 2. Block what it notices, even if the game is lost anyway.
        Sight sight = Sight.roll(strength.blindSpots(), dice);
        List<Column> blocks = sight.blocks(position);
        List<Column> others = new ArrayList<>(position.legalMoves());
        others.removeAll(blocks);
        if (!blocks.isEmpty()) {
            boolean misses = !others.isEmpty() && dice.chance(strength.lapses().misses());
            return new Choice(dice.pick(misses ? others : blocks));
        }

        // 3. Slip.
        if (dice.chance(strength.lapses().slips())) {
            return new Choice(dice.pick(others));
        }

        // 4. Think.
        return thought.apply(sight);
    }

    /** To the end, or some way ahead, or not at all. */
    private Choice think(Position position, Strength strength, Sight sight, Dice dice) {
        int depth = strength.depth();
        if (strength.mastery().covers(position, dice)) {
            return solver.bestColumn(position, dice.shuffled(position.legalMoves()), nodeBudget - nodeBudget / RESERVE)
                    .map(Choice::new)
                    .orElseGet(() -> new Choice(
                            dice.pick(Lookahead.deepest(position, depth, sight, nodeBudget / RESERVE)), true));
        }
        return new Choice(
                dice.pick(depth > 0 ? Lookahead.best(position, depth, sight) : looseChoices(position, sight)));
    }

    /** The moves that seem to hand over no win at once, with the three middle columns listed twice. */
    private static List<Column> looseChoices(Position position, Sight sight) {
        List<Column> choices = new ArrayList<>();
        for (Column column : sight.notUnderThreat(position)) {
            choices.add(column);
            if (Math.abs(column.index() - Column.D.index()) <= 1) {
                choices.add(column);
            }
        }
        return choices.isEmpty() ? position.legalMoves() : choices;
    }
}
