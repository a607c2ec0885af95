package fourinarow.app.match;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import java.util.Optional;

/** Plays one game between two movers. */
final class Referee {
    /** A game, and why the side to move forfeited it, if it did. */
    record Ending(Replay game, Optional<String> forfeit) {
        Outcome outcome() {
            return game.outcome()
                    .orElseGet(() -> Outcome.winFor(game.board().toMove().other()));
        }
    }

    private Referee() {}

    static Ending play(Mover red, Mover yellow, Replay start, int seed) {
        Replay game = start;
        try {
            while (!game.isOver()) {
                game = game.play((game.board().toMove() == Side.RED ? red : yellow).move(game, seed));
            }
            return new Ending(game, Optional.empty());
        } catch (Forfeit forfeit) {
            return new Ending(game, Optional.ofNullable(forfeit.getMessage()));
        }
    }
}
