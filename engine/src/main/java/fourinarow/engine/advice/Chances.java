package fourinarow.engine.advice;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * What a move did to the chances of the side that made it.
 *
 * @param played after the move
 * @param better after {@code column}
 * @param column the most promising of the keepers; the played one, if it is a keeper and did no worse
 * @param keepers the columns that keep the exact result and nearly all of the chances, from the left. They depend on the
 *     position alone
 * @param result how the position before the move ends with perfect play, as it does after any keeper
 * @param confirmed whether the chances fell far, and fell for a second kind of player too
 * @param tactic the plain tactic that a confirmed fall allowed or passed up, if any
 * @param picture the line that a confirmed fall comes down to, if one stands out
 */
public record Chances(
        Odds played,
        Odds better,
        Column column,
        List<Column> keepers,
        Outcome result,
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
