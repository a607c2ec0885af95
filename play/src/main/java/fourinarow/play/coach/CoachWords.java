package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;
import java.util.List;

/** What the coach says. A position is always the one before the move in question. */
public final class CoachWords {
    private CoachWords() {}

    /** "Win in 5", "Draw" or "Loss in 3", for the side to move, on two lines. */
    public static Message score(Forecast score) {
        return losesAtOnce(score)
                ? say("pop.score-lost").with("sign", false)
                : say("coach.score").with("result", result(score)).with("discs", score.distance());
    }

    /** "+5", "=" or "−3", where the words of {@link #score} have no room. */
    public static Message scoreSign(Forecast score) {
        return losesAtOnce(score)
                ? say("pop.score-lost").with("sign", true)
                : say("coach.score-sign").with("result", result(score)).with("discs", score.distance());
    }

    /** "Red wins in 2" or "Draw". */
    public static Message forecast(Forecast score, Board position) {
        return score.outcome(position)
                .winner()
                .map(winner -> say("coach.wins-in")
                        .with("winner", BoardWords.side(winner))
                        .with("discs", score.distance()))
                .orElse(say("coach.draw"));
    }

    public static Message verdict(Verdict verdict) {
        return say("coach.verdict").with("verdict", verdict);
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

    /** What a move did to the result: "Column 5 turns a win into a loss." Nothing, until that is known. */
    public static Message judgement(JudgedMove move) {
        return move.judgement()
                .map(known -> judgement(known, move.move(), move.before().board()))
                .orElse(Message.NONE);
    }

    static Message judgement(Judgement judgement, Move played, Board position) {
        Forecast best = judgement.best();
        if (losesAtOnce(judgement.played())) {
            return say("pop.loses-at-once").with("pop", played.number());
        } else if (played.equals(Move.DRAW) && best.isWin()) {
            return say("pop.draw-error");
        }
        return switch (judgement.verdict()) {
            case BEST -> result(played, best, position);
            case INEXACT ->
                say("coach.inexact")
                        .with("column", played)
                        .with("result", result(best))
                        .with("discs", judgement.played().distance())
                        .with("best", best.distance());
            case MISTAKE, BLUNDER ->
                say("coach.error")
                        .with("column", played)
                        .with("was", result(best))
                        .with("now", result(judgement.played()));
        };
    }

    /** The move's reason, if there is one, and then what was better, if anything was. */
    public static Message explanation(JudgedMove move) {
        return move.reason()
                .map(reason -> ReasonWords.of(move.game(), reason))
                .orElse(Message.NONE)
                .then(better(move));
    }

    public static Message kind(ErrorKind kind) {
        return say("coach.kind").with("kind", kind);
    }

    /** Stands in for an answer that has not come. */
    public static Message pending(boolean working) {
        return working ? say("coach.working") : say("coach.not-known");
    }

    public static Message better(JudgedMove move) {
        List<Move> columns = move.better();
        if (columns.isEmpty() || move.judgement().isEmpty()) {
            return Message.NONE;
        } else if (columns.contains(Move.DRAW)) {
            return say("pop.draw-better");
        }
        Judgement judgement = move.judgement().get();
        return judgement.verdict() == Verdict.INEXACT
                ? say("coach.more-exact").with("columns", columns).with("result", result(judgement.best()))
                : say("coach.better").with("columns", columns).with("result", result(judgement.best()));
    }

    static Message result(Move column, Forecast score, Board position) {
        if (column.equals(Move.DRAW)) {
            return say("pop.draw-best").with("exact", true);
        }
        return say("coach.best")
                .with("column", column)
                .with("result", result(score))
                .with("discs", score.distance())
                .with("other", BoardWords.side(position.toMove().other()));
    }

    private static String result(Forecast score) {
        return score.isWin() ? "win" : score.isLoss() ? "loss" : "draw";
    }

    /** Only a pop can, by completing the other side's line. */
    private static boolean losesAtOnce(Forecast score) {
        return score.isLoss() && score.distance() == 0;
    }
}
