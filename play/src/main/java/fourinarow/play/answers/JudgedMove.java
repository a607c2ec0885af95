package fourinarow.play.answers;

import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.worker.JudgeQuestion;
import fourinarow.engine.worker.LineQuestion;
import fourinarow.engine.worker.WhyQuestion;
import java.util.Optional;

/** The last move of a game, and what is known of it so far. */
public record JudgedMove(Game game, Answers answers) {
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

    public Optional<Judgement> judgement() {
        return answers.to(howGood());
    }

    public Optional<Explanation> explanation() {
        return answers.to(why());
    }

    public Optional<Reason> reason() {
        return explanation().flatMap(Explanation::reason);
    }

    /** Whether it is known to be a mistake or a blunder. */
    public boolean isError() {
        return judgement().filter(known -> !known.verdict().keepsResult()).isPresent();
    }

    /**
     * Asks for the line that shows the point of the move: by way of the discs that its reason numbers, even where a quicker
     * win would leave them, and then with best play.
     *
     * @param showsMissedChance whether an error that passed up a win gives way to that win, which gives the solution away
     */
    public LineQuestion line(boolean showsMissedChance) {
        Reason reason = reason().orElse(null);
        Game line = reason != null && reason.effect() == Reason.Effect.ALLOWS ? game : before();
        if (reason == null || reason.side() != line.position().toMove()) {
            return new LineQuestion(game);
        }
        for (Cell cell : reason.moves()) {
            line = line.play(cell.column());
        }
        boolean missed = showsMissedChance && isError() && reason.effect() == Reason.Effect.MISSES;
        return new LineQuestion(missed || line.startsWith(game) ? line : game);
    }

    /** How the game ends with best play after this move. */
    public Optional<Outcome> forecast() {
        return judgement().map(known -> known.played().outcome(before().position()));
    }
}
