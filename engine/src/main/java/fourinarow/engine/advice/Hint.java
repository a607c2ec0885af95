package fourinarow.engine.advice;

import fourinarow.engine.rules.Move;
import java.util.Optional;

/**
 * A move to play.
 *
 * @param score empty if it is not known; the move is then only a good guess, unless it is forced or its reason proves a win
 * @param reason empty if none could be proved
 */
public record Hint(Move move, Optional<Forecast> score, Optional<Reason> reason) {}
