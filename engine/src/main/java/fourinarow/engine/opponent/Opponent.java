package fourinarow.engine.opponent;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.slate.Slate;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The computer player: the one {@link Policy}, and a rung's way of thinking. */
public final class Opponent {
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

    /** The move in an unfinished game. The same seed gives the same move. */
    public Move move(Replay game, Rung rung, int seed) {
        return choose(game, rung, seed).move();
    }

    public Choice choose(Replay game, Rung rung, int seed) {
        Dice dice = Dice.forMove(seed, game.board());
        Strength strength = rung.strength();
        return Policy.choose(new Slate(game.board()), strength, dice, seen -> think(game, seen, strength, dice));
    }

    /** The one of these moves that looks best as far ahead as the nodes reach. None may win at once. */
    public static Move guess(Replay game, List<Move> moves, long nodes) {
        return guess(game, new Slate(game.board()), moves, nodes, Dice.forMove(0, game.board()));
    }

    /** To the end, or some way ahead, or not at all. */
    private Choice think(Replay game, Slate seen, Strength strength, Dice dice) {
        if (strength.mastery().covers(game.board(), dice)) {
            return master(game, seen, strength, dice);
        }
        return strength.depth() > 0
                ? Policy.pick(lookahead(game).best(seen, strength.depth()), dice)
                : new Choice(dice.pick(looseChoices(seen)));
    }

    private Choice master(Replay game, Slate seen, Strength strength, Dice dice) {
        Board board = game.board();
        SolvingBudget nodes =
                SolvingBudget.of(board, nodeBudget, strength.mastery().thrift());
        Optional<Move> best = PopOutOpening.move(game)
                .or(() -> oracle.within(nodes.exact()).bestMove(game, dice.shuffled(board.legalMoves())));
        if (best.isPresent()) {
            return new Choice(best.get());
        }
        List<Move> hopeful = oracle.within(nodes.hopeful()).hopeful(game);
        return new Choice(guess(game, seen, hopeful, nodes.lookahead(), dice), true);
    }

    private static Move guess(Replay game, Slate seen, List<Move> moves, long nodes, Dice dice) {
        Board board = game.board();
        int toTheEnd = game.rules().popOut() ? Integer.MAX_VALUE : game.rules().cells() - board.discCount() + 1;
        int best = lookahead(game)
                .deepest(seen, Moves.of(moves), Rung.BEAR.strength().depth(), toTheEnd, nodes);
        return Policy.pick(best, dice).move();
    }

    /** A game of Pop Out that could have filled the board twice has gone on long enough. */
    private static Lookahead lookahead(Replay game) {
        return new Lookahead(game.rules(), game.length() >= 2 * game.rules().cells());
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
