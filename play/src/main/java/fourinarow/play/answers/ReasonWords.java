package fourinarow.play.answers;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;
import java.util.List;

/** A reason, as a sentence about a move, which is called "Column 4" or "It". */
final class ReasonWords {
    private ReasonWords() {}

    static Message of(Reason reason, Message move) {
        Message owner = BoardWords.side(reason.side());
        Message other = BoardWords.side(reason.side().other());
        Cell threat = reason.threats().get(0);
        List<Column> threats = reason.threats().stream().map(Cell::column).toList();
        Column start = (reason.moves().isEmpty() ? threat : reason.moves().get(0)).column();
        Reason.Effect effect = reason.effect();
        if (effect == Reason.Effect.PLAYS_UNDER) {
            return say("reason.plays-under").with("move", move).with("owner", owner);
        } else if (effect == Reason.Effect.GIVES_UP) {
            return say("reason.gives-up")
                    .with("move", move)
                    .with("owner", owner)
                    .with("other", other);
        }
        return switch (reason.idea()) {
            case FOUR ->
                say("reason.four")
                        .with("effect", effect)
                        .with("move", move)
                        .with("owner", owner)
                        .with("columns", threats);
            case DOUBLE_THREAT ->
                say("reason.double")
                        .with("effect", effect)
                        .with("move", move)
                        .with("owner", owner)
                        .with("other", other)
                        .with("start", start);
            case STACKED_THREATS ->
                say("reason.stacked")
                        .with("effect", effect)
                        .with("move", move)
                        .with("owner", owner)
                        .with("column", threat.column());
            case FORCING_SEQUENCE ->
                say("reason.chain")
                        .with("effect", effect)
                        .with("move", move)
                        .with("owner", owner)
                        .with("other", other)
                        .with("start", start);
            case TRAP ->
                say("reason.trap")
                        .with("effect", effect)
                        .with("move", move)
                        .with("owner", owner)
                        .with("other", other)
                        .with("start", start);
            case WAITING_THREAT, ROW_PARITY ->
                say("reason.end-game")
                        .with("effect", effect)
                        .with("move", move)
                        .with("owner", owner)
                        .with("other", other)
                        .with(
                                "threat",
                                say("reason.waiting")
                                        .with("idea", reason.idea())
                                        .with("parity", BoardWords.parity(threat))
                                        .with("column", threat.column())
                                        .with("row", threat.row()));
        };
    }
}
