package fourinarow.play.protocol;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import java.util.Optional;

/**
 * One game in a room.
 *
 * @param number from 1
 * @param given how many discs were on the board at its start
 */
public record Round(
        int number,
        Side hostSide,
        Game game,
        int given,
        Optional<Ending> ending,
        Clocks clocks,
        Optional<Offer> offer) {
    public static Round starting(int number, Side hostSide, Game opening, Clocks clocks) {
        return new Round(number, hostSide, opening, opening.length(), Optional.empty(), clocks, Optional.empty());
    }

    public boolean isOver() {
        return ending.isPresent() || game.position().isOver();
    }

    /** Empty while it goes on, and if it was called off. */
    public Optional<Outcome> outcome() {
        return ending.isPresent() ? ending.get().outcome() : game.position().outcome();
    }

    public Side toMove() {
        return game.position().toMove();
    }

    /** Whether both players have dropped a disc. Until then no clock runs. */
    public boolean hasBegun() {
        return game.length() >= given + 2;
    }

    /** The game before a side's latest disc; empty if it has dropped none. */
    public Optional<Game> takenBack(Side side) {
        int length = game.length() - (toMove() == side ? 2 : 1);
        return length < given ? Optional.empty() : Optional.of(game.first(length));
    }

    public Round with(Game other, Clocks then) {
        return new Round(number, hostSide, other, given, ending, then, offer);
    }

    public Round with(Optional<Offer> other) {
        return new Round(number, hostSide, game, given, ending, clocks, other);
    }

    public Round ended(Ending how) {
        return new Round(number, hostSide, game, given, Optional.of(how), clocks, Optional.empty());
    }
}
