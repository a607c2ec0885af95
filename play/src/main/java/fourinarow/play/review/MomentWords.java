package fourinarow.play.review;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.coach.ReasonWords;
import fourinarow.play.messages.Message;
import java.util.Optional;

/** How a moment of a game is named and told, in the page and on the command line. */
public final class MomentWords {
    private MomentWords() {}

    /** "Oversight", "Plan" or "The win". */
    public static Message label(Moment moment) {
        return moment.role() == Moment.Role.ERROR
                ? moment.move().kind().map(CoachWords::kind).orElse(Message.NONE)
                : say("moment.label").with("role", moment.role());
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
        } else if (move.oversight().isPresent()) {
            return say("moment.oversight").with("oversight", move.oversight().get());
        }
        return move.kind()
                .map(kind -> headline(move, kind))
                .orElse(CoachWords.pending(!move.answers().gaveUpOn(move.why())));
    }

    /** What went wrong with an error. */
    public static Message text(Focus.Look look) {
        JudgedMove move = look.move();
        if (move.explanation().isEmpty() || move.judgement().isEmpty()) {
            return Message.NONE;
        }
        boolean win = move.judgement().get().best().isWin();
        if (move.kind().equals(Optional.of(ErrorKind.OPENING))) {
            return say("moment.remember")
                    .with("win", win)
                    .with("columns", move.better())
                    .with("count", move.better().size())
                    .then(prevents(move));
        } else if (look.isBeyondSight()) {
            return CoachWords.judgement(move).then(CoachWords.better(move)).then(say("moment.no-short-reason"));
        } else if (look.hidesAnswer() && move.missedAChance()) {
            return CoachWords.chance(move);
        }
        Message reason =
                move.reason().map(known -> ReasonWords.of(move.game(), known)).orElse(Message.NONE);
        boolean namesBetter = move.missedAChance() || move.oversight().equals(Optional.of(Oversight.MISSED_BLOCK));
        return reason.then(anyway(move))
                .then(look.hidesAnswer() || namesBetter ? Message.NONE : CoachWords.better(move));
    }

    public static Message text(Focus.Triumph triumph, Story story) {
        JudgedMove move = triumph.move();
        if (triumph.moment().role() == Moment.Role.WINNING_THREAT) {
            return say("moment.threat")
                    .with("direction", BoardWords.direction(triumph.line()))
                    .with("move", triumph.ending().length());
        }
        Message reason = ReasonWords.of(move.game(), move.reason().orElseThrow());
        if (triumph.moment().role() == Moment.Role.BEST_MOVE) {
            return reason.then(say("moment.hard-to-find"));
        }
        return reason.then(story.builtAt()
                .filter(built -> built.number() < move.number())
                .map(built -> say("moment.built-at").with("move", built.number()))
                .orElse(Message.NONE));
    }

    private static Message headline(JudgedMove move, ErrorKind kind) {
        if (kind == ErrorKind.OPENING || kind == ErrorKind.DEEP) {
            return say("moment.beyond-sight").with("kind", kind);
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
                .filter(reason -> reason.effect() == Effect.ALLOWS)
                .map(reason -> say("moment.prevents")
                        .with("column", move.column())
                        .with("owner", BoardWords.side(reason.proof().side()))
                        .with("idea", reason.proof().idea()))
                .orElse(Message.NONE);
    }

    /** An oversight need not change the result in theory. */
    private static Message anyway(JudgedMove move) {
        return move.changedResult()
                ? Message.NONE
                : say("moment.anyway")
                        .with("won", move.judgement().orElseThrow().best().isWin());
    }
}
