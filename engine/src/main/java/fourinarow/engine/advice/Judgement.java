package fourinarow.engine.advice;

/**
 * What a move did to the game. Both forecasts are for the side that made it, in the position before it.
 *
 * @param best the forecast of the best move
 * @param played the forecast of this one
 * @param realChoice whether any move would have given up the result; only such moves count for accuracy
 */
public record Judgement(Forecast best, Forecast played, boolean realChoice) {
    public Verdict verdict() {
        return Verdict.of(best, played);
    }
}
