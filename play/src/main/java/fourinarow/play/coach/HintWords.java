package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Reason.Effect;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.ReasonScene;
import fourinarow.play.messages.Message;

/** A hint's two steps: where to look, and then the column. */
public final class HintWords {
    private HintWords() {}

    public static Message nudge(Hint hint) {
        Message where = hint.reason()
                .filter(reason -> reason.effect() != Effect.CANNOT_STOP)
                .map(HintWords::lookFor)
                .orElseGet(() -> hint.reason().isPresent() ? say("hint.lost") : region(hint.column()));
        return where.then(say("hint.again"));
    }

    /** The column, with its reason or else its result. */
    public static Message column(Game game, Hint hint) {
        Column column = hint.column();
        Position position = game.position();
        if (hint.reason().isEmpty()) {
            return hint.score()
                    .map(score -> CoachWords.result(column, score, position))
                    .orElse(say("coach.looks-good").with("column", column));
        }
        Message lost = hint.score()
                .filter(score -> score.isLoss() && hint.reason().get().effect() == Effect.STOPS)
                .map(score -> say("hint.still-lost")
                        .with("other", BoardWords.side(position.toMove().other())))
                .orElse(Message.NONE);
        return ReasonWords.of(game.play(column), hint.reason().get()).then(lost);
    }

    private static Message lookFor(Reason reason) {
        Proof proof = reason.proof();
        return reason.effect() == Effect.STOPS
                ? say("hint.danger").with("idea", proof.idea()).with("owner", BoardWords.side(proof.side()))
                : say("hint.chance").with("idea", proof.idea());
    }

    private static Message region(Column column) {
        return say("hint.region").with("columns", ReasonScene.around(column));
    }
}
