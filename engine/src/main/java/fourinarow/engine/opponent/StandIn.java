package fourinarow.engine.opponent;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.slate.Slate;

/** A player who stands in for a person when a position is replayed: it sees a few moves ahead, and now and then slips. */
public final class StandIn {
    private final Strength strength;
    private final Lookahead lookahead;

    /** It looks as far ahead as the rung does. */
    public StandIn(Rules rules, Rung rung) {
        // Without Medium's slips, the replays of a position would be a few games over and over.
        strength = rung.strength().lapsing(0, Rung.PANDA.strength().lapses().slips());
        lookahead = new Lookahead(rules, false);
    }

    /** The move in an unfinished game. */
    public Move move(Slate slate, Dice dice) {
        return Policy.choose(slate, strength, dice, seen -> Policy.pick(lookahead.best(seen, strength.depth()), dice))
                .move();
    }

    /** Whether it might play this move in an unfinished game, other than by a slip. */
    public boolean wouldChoose(Board board, Move move) {
        Slate slate = new Slate(board);
        int wins = slate.wins(board.toMove());
        return (Moves.of(move) & (wins != 0 ? wins : Policy.blocks(slate) | lookahead.best(slate, strength.depth())))
                != 0;
    }
}
