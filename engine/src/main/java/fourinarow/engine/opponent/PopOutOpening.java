package fourinarow.engine.opponent;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import java.util.Optional;

/** Red's first two moves of the quickest win in Pop Out on 7×6: the only ones whose proof would keep a player waiting. */
final class PopOutOpening {
    private static final Move FIRST = Move.drop(3);

    /** The second, by the column of Yellow's reply. */
    private static final int[] SECOND = {4, 3, 2, 3, 4, 3, 2};

    private PopOutOpening() {}

    static Optional<Move> move(Replay game) {
        if (Perfection.of(game.rules()) != Perfection.WINS_AS_RED) {
            return Optional.empty();
        } else if (game.length() == 2 && game.move(0).equals(FIRST)) {
            return Optional.of(Move.drop(SECOND[game.move(1).column()]));
        }
        return game.length() == 0 ? Optional.of(FIRST) : Optional.empty();
    }
}
