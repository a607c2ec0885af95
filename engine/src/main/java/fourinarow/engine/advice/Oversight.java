package fourinarow.engine.advice;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import java.util.Optional;

/** An error that the rules alone show, whoever is winning in theory. */
public enum Oversight {
    MISSED_WIN,
    MISSED_BLOCK,
    /** A disc directly under a threat of the other side. */
    UNDER_THREAT;

    /** What the last move of a game overlooked. Where every column loses at once, there is nothing to overlook. */
    public static Optional<Oversight> of(Game game) {
        Position before = game.first(game.length() - 1).position();
        long disc = game.position().occupied() ^ before.occupied();
        long playable = Bits.playable(before.occupied());
        long wins = playable & Bits.threats(before.discs(before.toMove()), before.occupied());
        if (wins != 0) {
            return (wins & disc) == 0 ? Optional.of(MISSED_WIN) : Optional.empty();
        }
        long threats = Bits.threats(before.discs(before.toMove().other()), before.occupied());
        long safe = Bits.safeMoves(before.occupied(), threats);
        if (safe == 0 || (safe & disc) != 0) {
            return Optional.empty();
        }
        return Optional.of((threats & playable) != 0 ? MISSED_BLOCK : UNDER_THREAT);
    }
}
