package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Completions;
import fourinarow.play.board.ProofLine;
import fourinarow.play.messages.Message;
import java.util.List;

/** A reason in a sentence or two, about the last move of a game. {@link ReasonSteps} shows it. */
public final class ReasonWords {
    private final Replay game;
    private final Reason reason;
    private final Proof proof;
    private final Effect effect;
    private final Move column;
    private final Message line;
    private final Message owner;
    private final Message other;

    private ReasonWords(Replay game, Reason reason) {
        this.game = game;
        this.reason = reason;
        proof = reason.proof();
        effect = reason.effect();
        line = BoardWords.line(game.rules());
        column = game.move(game.length() - 1);
        owner = BoardWords.side(proof.side());
        other = BoardWords.side(proof.side().other());
    }

    public static Message of(Replay game, Reason reason) {
        return new ReasonWords(game, reason).sentences();
    }

    /** What the follower of a plan does, and nothing else. */
    public static Message rule(Side side, Plan plan) {
        return say("reason.rule")
                .with("owner", BoardWords.side(side))
                .with("other", BoardWords.side(side.other()))
                .then(twins(side, plan));
    }

    /** What a move that missed a proof should have looked for. */
    public static Message chance(Proof proof, Rules rules) {
        boolean popsFirst = !proof.moves().isEmpty() && proof.firstMove().isPop();
        if (popsFirst
                || (proof.idea() == Proof.Idea.TRAP && proof.wins().stream().anyMatch(Move::isPop))) {
            return say("pop.chance").with("first", popsFirst).with("side", BoardWords.side(proof.side()));
        }
        return say("moment.chance")
                .with("line", BoardWords.line(rules))
                .with("side", BoardWords.side(proof.side()))
                .with("idea", proof.idea());
    }

    private Message sentences() {
        return switch (effect) {
            case PLAYS_UNDER ->
                say("reason.plays-under")
                        .with("line", line)
                        .with("column", column)
                        .with("owner", owner)
                        .with("direction", direction());
            case GIVES_UP ->
                say("reason.gives-up")
                        .with("column", column)
                        .with("owner", owner)
                        .with("other", other);
            case HANDS_OVER -> LineWords.handsOver(game);
            case CANNOT_STOP -> say("reason.lost-anyway").with("column", column).then(idea());
            default -> idea();
        };
    }

    private Message idea() {
        if (game.rules().popOut() && (proof.idea() == Proof.Idea.FORCING_SEQUENCE || proof.idea() == Proof.Idea.TRAP)) {
            // Its threats need not be met by blocks, nor end in two at once.
            return say("pop.forced")
                    .with("effect", effect)
                    .with("column", column)
                    .with("owner", owner)
                    .with("other", other)
                    .with("start", start());
        }
        return switch (proof.idea()) {
            case FOUR -> four();
            case POP_THREAT ->
                say("pop.reason")
                        .with("effect", effect)
                        .with("column", column)
                        .with("owner", owner)
                        .with("other", other)
                        .with("start", start());
            case DOUBLE_THREAT ->
                say("reason.double")
                        .with("effect", effect)
                        .with("same", start().equals(column))
                        .with("column", column)
                        .with("owner", owner)
                        .with("other", other)
                        .with("start", start());
            case STACKED_THREATS ->
                say("reason.stacked")
                        .with("effect", effect)
                        .with("column", column)
                        .with("owner", owner)
                        .with("start", start())
                        .with("stack", proof.threats().get(0).drop());
            case FORCING_SEQUENCE ->
                say("reason.chain")
                        .with("effect", effect)
                        .with("column", column)
                        .with("owner", owner)
                        .with("other", other)
                        .with("start", start());
            case TRAP ->
                say("reason.trap")
                        .with("effect", effect)
                        .with("owner", owner)
                        .with("other", other)
                        .with("start", start());
            case WAITING_THREAT, ANSWER_ON_TOP, SHUT_OUT ->
                say("reason.plan")
                        .with("effect", effect)
                        .with("owner", owner)
                        .with("start", start())
                        .then(say("reason.plan-idea")
                                .with("idea", proof.idea())
                                .with("owner", owner)
                                .with("other", other));
        };
    }

    private Message four() {
        Move win = effect == Effect.MAKES ? column : proof.firstMove();
        if (win.isPop()) {
            return say("pop.wins")
                    .with("effect", effect)
                    .with("column", column)
                    .with("pop", win.number())
                    .with("owner", owner)
                    .with("line", line)
                    .with("direction", direction())
                    .then(effect == Effect.MAKES ? LineWords.bothLines(game.board()) : Message.NONE);
        } else if (effect == Effect.STOPS && column.isPop()) {
            return say("pop.spoils")
                    .with("pop", column.number())
                    .with("owner", owner)
                    .with("line", line)
                    .with("direction", direction());
        } else if (effect == Effect.ALLOWS && game.rules().popOut()) {
            return say("pop.unmet")
                    .with("popped", column.isPop())
                    .with("owner", owner)
                    .with("line", line)
                    .with("threat", win);
        }
        return say("reason.four")
                .with("effect", effect)
                .with("column", column)
                .with("owner", owner)
                .with("line", line)
                .with("nearly", BoardWords.count(game.rules().line() - 1))
                .with("direction", direction())
                .with("threat", win);
    }

    static Message twins(Side side, Plan plan) {
        return plan.twins().isEmpty()
                ? Message.NONE
                : say("reason.twins")
                        .with("owner", BoardWords.side(side))
                        .with("other", BoardWords.side(side.other()))
                        .with("pairs", plan.twins().size() / 2);
    }

    private Move start() {
        return proof.firstMove();
    }

    private Message direction() {
        List<WinningLine> lines = proof.wins().isEmpty() || !game.rules().popOut()
                ? ProofLine.lines(game, reason)
                : Completions.madeBy(ProofLine.after(game, reason, 0), proof.side(), proof.firstMove());

        // Of several ways to win, the one that was taken.
        return BoardWords.direction(
                (effect == Effect.MAKES && game.isOver() ? game.board().winningLines() : lines).get(0));
    }
}
