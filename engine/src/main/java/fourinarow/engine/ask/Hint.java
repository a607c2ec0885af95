package fourinarow.engine.ask;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import java.util.Optional;

/**
 * A column to play.
 *
 * @param score empty if it is not known yet; the column is then only a good guess, unless it is forced
 * @param reason empty if none could be proved
 */
public record Hint(Column column, Optional<Score> score, Optional<Reason> reason) {
    /** As a reply. */
    public String text() {
        return column.number() + " "
                + score.map(known -> Integer.toString(known.value())).orElse(Wire.NONE) + " "
                + reason.map(Reason::text).orElse(Wire.NONE);
    }

    static Hint read(Wire wire, Position position) {
        return new Hint(wire.columnWithRoom(position), wire.optional(Wire::score), wire.optional(Reason::read));
    }
}
