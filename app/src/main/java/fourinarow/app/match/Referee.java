package fourinarow.app.match;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import java.util.Optional;

/** Plays one game between two movers. */
public final class Referee {
    /** A game, and why the side to move forfeited it, if it did. */
    public record Ending(Game game, Optional<String> forfeit) {
        public Outcome outcome() {
            return game.position()
                    .outcome()
                    .orElseGet(() -> Outcome.winFor(game.position().toMove().other()));
        }
    }

    private Referee() {}

    public static Ending play(Mover red, Mover yellow, Game start, int seed) {
        Game game = start;
        try {
            while (!game.position().isOver()) {
                game = game.play((game.position().toMove() == Side.RED ? red : yellow).move(game, seed));
            }
            return new Ending(game, Optional.empty());
        } catch (Forfeit forfeit) {
            return new Ending(game, Optional.ofNullable(forfeit.getMessage()));
        }
    }
}
