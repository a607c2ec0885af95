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
import fourinarow.play.board.ReasonScene;
import fourinarow.play.messages.Message;
import java.util.List;

/** A reason, as sentences about the last move of a game. Each names only what {@link ReasonScene} draws. */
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
        Message owner = BoardWords.side(side);
        Message other = BoardWords.side(side.other());
        return say("reason.rule").with("owner", owner).with("other", other).then(twins(owner, other, plan));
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
                        .with("more", proof.moves().size() > 1)
                        .then(plan(proof.plan().orElseThrow()));
        };
    }

    private Message plan(Plan plan) {
        List<Cell> count = ProofLine.count(game, reason);
        if (!count.isEmpty()) {
            return say("reason.count")
                    .with("owner", owner)
                    .with("other", other)
                    .with("last", proof.moves().size() + count.size());
        }
        Message rule = switch (proof.idea()) {
            case WAITING_THREAT ->
                say("reason.waiting")
                        .with("owner", owner)
                        .with("other", other)
                        .with("column", proof.threats().get(0).column())
                        .with("row", proof.threats().get(0).row());
            case ANSWER_ON_TOP ->
                say("reason.on-top").with("owner", owner).with("other", other).with("direction", direction());
            default -> say("reason.shut-out").with("owner", owner).with("other", other);
        };
        return rule.then(twins(owner, other, plan));
    }

    private static Message twins(Message owner, Message other, Plan plan) {
        return plan.twins().isEmpty()
                ? Message.NONE
                : say("reason.twins")
                        .with("owner", owner)
                        .with("other", other)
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
