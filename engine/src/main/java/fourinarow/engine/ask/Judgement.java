package fourinarow.engine.ask;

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

    /** As a reply. */
    public String text() {
        return best.value() + " " + played.value() + " " + (realChoice ? 1 : 0);
    }

    static Judgement read(Wire wire) {
        Judgement judgement = new Judgement(wire.score(), wire.score(), wire.number(0, 1) == 1);
        wire.check(judgement.played.compareTo(judgement.best) <= 0);
        return judgement;
    }
}
