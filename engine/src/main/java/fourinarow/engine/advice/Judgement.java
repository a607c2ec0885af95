package fourinarow.engine.advice;

import fourinarow.engine.game.Score;

/**
 * What a move did to the game. Both scores are for the side that made it, in the position before it.
 *
 * @param best the score of the best move
 * @param played the score of this one
 * @param realChoice whether any column would have given up the result; only such moves count for accuracy
 */
public record Judgement(Score best, Score played, boolean realChoice) {
    public Verdict verdict() {
        return Verdict.of(best, played);
    }
}
