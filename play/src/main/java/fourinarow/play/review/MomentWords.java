package fourinarow.play.review;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.advice.Verdict;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.coach.ChancesSteps;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.coach.LineWords;
import fourinarow.play.messages.Message;

/** How a moment of a game is named and told, in the page and on the command line. */
public final class MomentWords {
    private MomentWords() {}

    /** "Oversight", "Plan" or "The win"; or else "Best" or "Inexact". A move has this label in every view. */
    public static Message label(Moment moment) {
        return moment.role() == Moment.Role.ERROR
                ? moment.move()
                        .kind()
                        .map(CoachWords::kind)
                        .orElse(moment.move().isError() ? Message.NONE : verdict(moment.move()))
                : say("moment.label").with("role", moment.role());
    }

    /** The sign that follows a judged move in a list. An error has one even if it keeps the exact result. */
    public static String mark(JudgedMove move) {
        Verdict verdict = move.judgement().map(Judgement::verdict).orElse(Verdict.BEST);
        return CoachWords.mark(move.isError() && verdict.keepsResult() ? Verdict.MISTAKE : verdict);
    }

    public static Message headline(Moment moment) {
        JudgedMove move = moment.move();
        Message side = BoardWords.side(move.side());
        if (moment.role() == Moment.Role.WINNING_THREAT) {
            return say("moment.built").with("side", side);
        } else if (moment.role() != Moment.Role.ERROR) {
            return say("moment.carried-out")
                    .with("side", side)
                    .with("idea", move.reason().orElseThrow().proof().idea());
        } else if (!move.isError() && move.isSettled()) {
            return say("moment.sound")
                    .with("kind", move.move().kind())
                    .with("side", side)
                    .with("column", move.move().number());
        } else if (move.oversight().isPresent()) {
            // In Pop Out, a block is not the only defence, and against a pop it is none.
            return move.oversight().get() == Oversight.MISSED_BLOCK
                            && move.game().rules().popOut()
                    ? say("pop.missed-threat")
                    : say("moment.oversight").with("oversight", move.oversight().get());
        }
        return move.kind()
                .map(kind -> headline(move, kind))
                .orElse(CoachWords.pending(!move.answers().gaveUpOn(move.why())));
    }

    /** What went wrong with an error that nobody could have worked out. */
    static Message beyondSight(JudgedMove move) {
        if (isPopOutDraw(move)) {
            return LineWords.comment(move.game()).then(CoachWords.judgement(move));
        }
        return move.is(ErrorKind.OPENING)
                ? prevents(move).or(CoachWords.judgement(move))
                : CoachWords.judgement(move).then(say("moment.no-short-reason"));
    }

    /** What the better columns would have done. */
    static Message better(JudgedMove move) {
        if (!move.changedResult()) {
            return anyway(move);
        }
        return say("moment.keeps")
                .with("win", move.judgement().orElseThrow().best().isWin())
                .then(move.is(ErrorKind.OPENING) ? say("moment.remember") : Message.NONE);
    }

    private static Message headline(JudgedMove move, ErrorKind kind) {
        if (kind == ErrorKind.CHANCES) {
            return ChancesSteps.headline(move);
        } else if (kind == ErrorKind.OPENING || kind == ErrorKind.DEEP) {
            return isPopOutDraw(move)
                    ? say("pop.needless-draw")
                    : say("moment.beyond-sight").with("kind", kind);
        }
        Reason reason = move.reason().orElseThrow();
        return switch (reason.effect()) {
            case MISSES -> say("moment.missed").with("win", reason.proof().idea() != Proof.Idea.SHUT_OUT);
            case GIVES_UP -> say("moment.gave-up");
            default ->
                say("moment.allowed")
                        .with("idea", reason.proof().idea())
                        .with("owner", BoardWords.side(reason.proof().side()));
        };
    }

    private static Message prevents(JudgedMove move) {
        return move.reason()
                .filter(reason ->
                        reason.effect() == Effect.ALLOWS && !move.game().rules().popOut())
                .map(reason -> say("moment.prevents")
                        .with("column", move.move())
                        .with("owner", BoardWords.side(reason.proof().side()))
                        .with("idea", reason.proof().idea()))
                .orElse(Message.NONE);
    }

    /** An oversight need not change the result in theory. */
    static Message anyway(JudgedMove move) {
        return move.judgement()
                .filter(known -> !move.changedResult())
                .map(known -> say("moment.anyway")
                        .with("won", known.best().isWin())
                        .with("line", BoardWords.line(move.game().rules())))
                .orElse(Message.NONE);
    }

    private static Message verdict(JudgedMove move) {
        return move.judgement()
                .map(known -> CoachWords.verdict(known.verdict()))
                .orElse(Message.NONE);
    }

    private static boolean isPopOutDraw(JudgedMove move) {
        return move.game().rules().popOut() && move.game().draw().isPresent();
    }
}
