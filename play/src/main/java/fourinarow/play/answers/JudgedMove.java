package fourinarow.play.answers;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.worker.JudgeQuestion;
import fourinarow.engine.worker.LineQuestion;
import fourinarow.engine.worker.WhyQuestion;
import fourinarow.play.board.ProofLine;
import java.util.List;
import java.util.Optional;

/**
 * The last move of a game, and what is known of it so far. An oversight is known without the engine.
 *
 * @param givenStart whether play began with discs on the board, so that there was no opening to remember
 */
public record JudgedMove(Game game, Answers answers, Optional<Oversight> oversight, boolean givenStart) {
    public JudgedMove(Game game, Answers answers) {
        this(game, answers, false);
    }

    public JudgedMove(Game game, Answers answers, boolean givenStart) {
        this(game, answers, Oversight.of(game), givenStart);
    }

    public int number() {
        return game.length();
    }

    public Game before() {
        return game.first(number() - 1);
    }

    public Column column() {
        return game.move(number() - 1);
    }

    public Side side() {
        return Side.toMoveAfter(number() - 1);
    }

    public JudgeQuestion howGood() {
        return new JudgeQuestion(game);
    }

    public WhyQuestion why() {
        return new WhyQuestion(game);
    }

    public LineQuestion bestPlay() {
        return new LineQuestion(game);
    }

    public Optional<Judgement> judgement() {
        return answers.to(howGood());
    }

    public Optional<Explanation> explanation() {
        return answers.to(why());
    }

    public Optional<Reason> reason() {
        return explanation().flatMap(Explanation::reason);
    }

    public Optional<ErrorKind> kind() {
        return oversight
                .map(any -> ErrorKind.OVERSIGHT)
                .or(() -> explanation().flatMap(Explanation::kind))
                .map(kind -> givenStart && kind == ErrorKind.OPENING ? ErrorKind.DEEP : kind);
    }

    public List<Column> better() {
        return explanation().map(Explanation::better).orElse(List.of());
    }

    /** Whether it is known to be a mistake or a blunder. */
    public boolean changedResult() {
        return judgement().filter(known -> !known.verdict().keepsResult()).isPresent();
    }

    public boolean isError() {
        return oversight.isPresent() || changedResult();
    }

    /** Whether its reason is the better move, which the player may still want to find. */
    public boolean missedAChance() {
        return reason().filter(reason -> reason.effect() == Reason.Effect.MISSES)
                .isPresent();
    }

    /** Its reason played out, unless that never comes about; or else best play, once {@link #bestPlay} is answered. */
    public Optional<Game> line() {
        return reason().filter(reason -> reason.effect() != Reason.Effect.STOPS)
                .map(reason -> ProofLine.of(game, reason))
                .or(() -> answers.to(bestPlay()));
    }

    /** How the game ends with best play after this move. */
    public Optional<Outcome> forecast() {
        return judgement().map(known -> known.played().outcome(before().position()));
    }
}
