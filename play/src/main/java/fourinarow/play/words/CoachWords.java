package fourinarow.play.words;

import static fourinarow.play.words.BoardWords.side;

import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import java.util.List;

/** What the coach says. A position is always the one before the move in question. */
public final class CoachWords {
    private CoachWords() {}

    /** One sentence: the column, with its reason or else its result. */
    public static String hint(Hint hint, Position position) {
        String does = hint.reason()
                .map(ReasonWords::predicate)
                .or(() -> hint.score().map(score -> result(score, position)))
                .orElse("looks good, though the exact result is not known yet");
        return "Column " + hint.column().number() + " " + does + ".";
    }

    /** "Win in 5", "Draw" or "Loss in 3", for the side to move. */
    public static String score(Score score, Position position) {
        return score.sign() == 0 ? "Draw" : (score.isWin() ? "Win in " : "Loss in ") + score.distance(position);
    }

    /** "Red wins in 2" or "Draw". */
    public static String forecast(Score score, Position position) {
        return score.outcome(position)
                .winner()
                .map(winner -> side(winner) + " wins in " + score.distance(position))
                .orElse("Draw");
    }

    public static String verdict(Verdict verdict) {
        return switch (verdict) {
            case BEST -> "Best";
            case INEXACT -> "Inexact";
            case MISTAKE -> "Mistake";
            case BLUNDER -> "Blunder";
        };
    }

    /** The sign that follows a move in a list, as in chess. */
    public static String mark(Verdict verdict) {
        return switch (verdict) {
            case BEST -> "";
            case INEXACT -> "?!";
            case MISTAKE -> "?";
            case BLUNDER -> "??";
        };
    }

    /** What a move did to the result: "Column 5 turns a win into a loss." */
    public static String judgement(Judgement judgement, Column played, Position position) {
        Score best = judgement.best();
        String does = switch (judgement.verdict()) {
            case BEST -> result(best, position);
            case INEXACT ->
                (best.isWin() ? "wins, but slower: in " : "loses sooner: in ")
                        + judgement.played().distance(position) + " instead of " + best.distance(position);
            case MISTAKE, BLUNDER -> "turns a " + noun(best) + " into a " + noun(judgement.played());
        };
        return "Column " + played.number() + " " + does + ".";
    }

    /** The reason, if there is one, and then what was better, if anything was; empty if neither. */
    public static String explanation(Explanation explanation, Judgement judgement) {
        return (reason(explanation) + " " + better(explanation.better(), judgement)).trim();
    }

    /** "It lets Yellow make four in column 2." Empty if no reason was proved. */
    public static String reason(Explanation explanation) {
        return explanation
                .reason()
                .map(reason -> "It " + ReasonWords.predicate(reason) + ".")
                .orElse("");
    }

    /** "Column 3 or 6 would have kept the win." Empty after a best move. */
    public static String better(List<Column> columns, Judgement judgement) {
        if (columns.isEmpty()) {
            return "";
        }
        Score best = judgement.best();
        String would = judgement.verdict() != Verdict.INEXACT
                ? "kept the " + noun(best)
                : best.isWin() ? "been quicker" : "held out longer";
        return "Column " + ReasonWords.numbers(columns, " or ") + " would have " + would + ".";
    }

    private static String result(Score score, Position position) {
        if (score.isLoss()) {
            return "holds out longest, but with best play " + forecast(score, position);
        }
        return (score.isWin() ? "wins in " + score.distance(position) : "holds the draw") + " with best play";
    }

    private static String noun(Score score) {
        return score.isWin() ? "win" : score.isLoss() ? "loss" : "draw";
    }
}
