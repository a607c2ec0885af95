package fourinarow.play.coach;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.game.Game;
import fourinarow.play.board.ReasonScene;
import fourinarow.play.board.Scene;
import fourinarow.play.messages.Message;

/** How much of a hint is told. */
public enum HintStep {
    NONE,
    WHERE_TO_LOOK,
    COLUMN;

    /** After the last step comes none again. */
    public HintStep next() {
        return values()[(ordinal() + 1) % values().length];
    }

    public Scene scene(Game game, Hint hint) {
        return this == COLUMN ? ReasonScene.hint(game, hint) : ReasonScene.nudge(game, hint);
    }

    public Message words(Game game, Hint hint) {
        return this == COLUMN ? HintWords.column(game, hint) : HintWords.nudge(hint);
    }
}
