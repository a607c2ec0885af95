package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Side;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.ProofLine;
import fourinarow.play.messages.Message;
import java.util.List;

/** A reason in a sentence or two, about the last move of a game. {@link ReasonSteps} shows it. */
public final class ReasonWords {
    private final Game game;
    private final Reason reason;
    private final Proof proof;
    private final Effect effect;
    private final Column column;
    private final Message owner;
    private final Message other;

    private ReasonWords(Game game, Reason reason) {
        this.game = game;
        this.reason = reason;
        proof = reason.proof();
        effect = reason.effect();
        column = game.move(game.length() - 1);
        owner = BoardWords.side(proof.side());
        other = BoardWords.side(proof.side().other());
    }

    public static Message of(Game game, Reason reason) {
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
    public static Message chance(Proof proof) {
        return say("moment.chance").with("side", BoardWords.side(proof.side())).with("idea", proof.idea());
    }

    private Message sentences() {
        return switch (effect) {
            case PLAYS_UNDER ->
                say("reason.plays-under")
                        .with("column", column)
                        .with("owner", owner)
                        .with("direction", direction());
            case GIVES_UP ->
                say("reason.gives-up")
                        .with("column", column)
                        .with("owner", owner)
                        .with("other", other);
            case CANNOT_STOP -> say("reason.lost-anyway").with("column", column).then(idea());
            default -> idea();
        };
    }

    private Message idea() {
        return switch (proof.idea()) {
            case FOUR ->
                say("reason.four")
                        .with("effect", effect)
                        .with("column", column)
                        .with("owner", owner)
                        .with("direction", direction())
                        .with("threat", proof.threats().get(0).column());
            case DOUBLE_THREAT ->
                say("reason.double")
                        .with("effect", effect)
                        .with("same", start() == column)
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
                        .with("stack", proof.threats().get(0).column());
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

    static Message twins(Side side, Plan plan) {
        return plan.twins().isEmpty()
                ? Message.NONE
                : say("reason.twins")
                        .with("owner", BoardWords.side(side))
                        .with("other", BoardWords.side(side.other()))
                        .with("pairs", plan.twins().size() / 2);
    }

    private Column start() {
        return proof.moves().get(0).column();
    }

    private Message direction() {
        List<Line> lines = ProofLine.lines(game, reason);
        Cell played = game.latest().orElseThrow();
        // Of several ways to make four, the one that was taken.
        return BoardWords.direction(lines.stream()
                .filter(line -> effect == Effect.MAKES && line.cells().contains(played))
                .findFirst()
                .orElse(lines.get(0)));
    }
}
