package fourinarow.engine.coach;

import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Reason.Idea;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Side;
import java.util.ArrayList;
import java.util.List;

/** A proved way to win: a {@link Reason} before it is known what a move does about it. */
record Plan(Idea idea, List<Cell> moves, long threats) {
    /** This plan, led up to by a move and its reply. */
    Plan after(Cell move, Cell reply, Idea whole) {
        List<Cell> longer = new ArrayList<>(List.of(move, reply));
        longer.addAll(moves);
        return new Plan(whole, longer, threats);
    }

    Reason as(Effect effect, Side side) {
        return new Reason(effect, idea, side, moves, Cell.in(threats));
    }
}
