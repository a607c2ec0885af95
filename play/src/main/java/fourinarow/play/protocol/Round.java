package fourinarow.play.protocol;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import java.util.Optional;

/**
 * One game in a room.
 *
 * @param number from 1
 * @param takeBacks how many it has had. After one, a disc's number no longer tells which turn a request was meant for
 */
public record Round(
        int number,
        Side hostSide,
        Replay game,
        Start start,
        Optional<Ending> ending,
        Clocks clocks,
        Optional<Offer> offer,
        int takeBacks) {
    public static Round starting(int number, Side hostSide, Start start, Clocks clocks) {
        return new Round(number, hostSide, start.given(), start, Optional.empty(), clocks, Optional.empty(), 0);
    }

    public boolean isOver() {
        return ending.isPresent() || game.board().isOver();
    }

    /** Empty while it goes on, and if it was called off. */
    public Optional<Outcome> outcome() {
        return ending.isPresent() ? ending.get().outcome() : game.board().outcome();
    }

    public Side toMove() {
        return game.board().toMove();
    }

    /** Whether both players have dropped a disc. Until then no clock runs. */
    public boolean hasBegun() {
        return start.playedIn(game) >= 2;
    }

    /** The game before a side's latest disc; empty if it has dropped none. */
    public Optional<Replay> takenBack(Side side) {
        int length = game.length() - (toMove() == side ? 2 : 1);
        return length < start.discs() ? Optional.empty() : Optional.of(game.first(length));
    }

    public Round with(Replay other, Clocks then) {
        return new Round(number, hostSide, other, start, ending, then, offer, takeBacks);
    }

    public Round with(Optional<Offer> other) {
        return new Round(number, hostSide, game, start, ending, clocks, other, takeBacks);
    }

    /** After a take-back for this side, which must have dropped a disc. */
    public Round afterTakeBack(Side side, Clocks then) {
        return new Round(
                number, hostSide, takenBack(side).orElseThrow(), start, ending, then, Optional.empty(), takeBacks + 1);
    }

    public Round ended(Ending how) {
        return new Round(number, hostSide, game, start, Optional.of(how), clocks, Optional.empty(), takeBacks);
    }
}
