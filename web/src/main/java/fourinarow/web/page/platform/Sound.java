package fourinarow.web.page.platform;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import java.util.Optional;

/** The game's sounds. */
public enum Sound {
    DROP,
    REFUSAL,
    LOW_TIME,
    WIN,
    /** The first win against perfect play. */
    TRIUMPH,
    LOSS,
    DRAW;

    /** For a game's end. Whoever has no colour of their own is glad for either winner. */
    public static Sound of(Optional<Outcome> outcome, Optional<Side> own) {
        return outcome.flatMap(Outcome::winner)
                .map(winner -> own.orElse(winner) == winner ? WIN : LOSS)
                .orElse(DRAW);
    }
}
