package fourinarow.engine.advice;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Score;
import java.util.Optional;

/**
 * A column to play.
 *
 * @param score empty if it is not known yet; the column is then only a good guess, unless it is forced
 * @param reason empty if none could be proved
 */
public record Hint(Column column, Optional<Score> score, Optional<Reason> reason) {}
