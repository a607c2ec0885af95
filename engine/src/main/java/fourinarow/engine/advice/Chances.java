package fourinarow.engine.advice;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.rules.Move;
import java.util.List;
import java.util.Optional;

/**
 * What a move did to the chances of the side that made it.
 *
 * @param played after the move
 * @param better after {@code move}
 * @param move the most promising of the keepers; the played one, if it is a keeper and did no worse
 * @param keepers the moves that keep nearly all of the chances, and the exact result if that is known. They depend on the
 *     position alone
 * @param result how the position before the move ends with perfect play, as it does after any keeper; empty where that is
 *     out of reach, which in the classic game it never is
 * @param confirmed whether the chances fell far, and fell for a second kind of player too
 * @param tactic the plain tactic that a confirmed fall allowed or passed up, if any
 * @param picture the line that a confirmed fall comes down to, if one stands out
 */
public record Chances(
        Odds played,
        Odds better,
        Move move,
        List<Move> keepers,
        Optional<Outcome> result,
        boolean confirmed,
        Optional<Reason> tactic,
        Optional<Picture> picture) {
    public Chances {
        keepers = List.copyOf(keepers);
    }

    /** In points of a hundred. It can be negative, as for a trick that gives up the result. */
    public int fall() {
        return better.points() - played.points();
    }
}
