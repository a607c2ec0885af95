package fourinarow.play.protocol;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import java.util.Optional;

/**
 * Two seats and their series of games.
 *
 * @param round which game of the series this is, from 1
 * @param guest empty until someone joins
 */
public record Room(int round, Side hostSide, Game game, Optional<Side> resigned, Player host, Optional<Player> guest) {
    public Side side(Seat seat) {
        return seat == Seat.HOST ? hostSide : hostSide.other();
    }

    public Seat seat(Side side) {
        return side == hostSide ? Seat.HOST : Seat.GUEST;
    }

    public Optional<Player> player(Seat seat) {
        return seat == Seat.HOST ? Optional.of(host) : guest;
    }

    /** Empty until this round's game has ended. */
    public Optional<Outcome> outcome() {
        return resigned.isPresent()
                ? Optional.of(Outcome.winFor(resigned.get().other()))
                : game.position().outcome();
    }

    public boolean inPlay() {
        return guest.isPresent() && outcome().isEmpty();
    }

    public boolean isTurnOf(Seat seat) {
        return inPlay() && side(seat) == game.position().toMove();
    }

    public int draws() {
        int ended = outcome().isPresent() ? round : round - 1;
        return ended - host.wins() - guest.map(Player::wins).orElse(0);
    }
}
