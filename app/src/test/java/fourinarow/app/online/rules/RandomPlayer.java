package fourinarow.app.online.rules;

import fourinarow.engine.rules.Move;
import fourinarow.play.history.Results;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.online.SavedSeat;
import fourinarow.play.online.SavedSeats;
import fourinarow.play.protocol.Offer;
import fourinarow.play.protocol.Request;
import fourinarow.play.save.Store;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** Does whatever can be done in one room, over a bad line. */
final class RandomPlayer {
    final RoomClient client;
    private final BadLine line;
    private final Random random;

    RandomPlayer(ModelServer server, SavedSeat seat, Store store, Runnable changed) {
        random = server.random;
        line = new BadLine(server);
        client = new RoomClient(
                seat, new SavedSeats(store, () -> 0, random::nextInt), new Results(store), line, changed);
        line.reportTo(client.connection());
    }

    void play() {
        int dice = random.nextInt(200);
        Function<RoomState, Optional<Request>> gesture = state -> {
            if (dice < 80) {
                return state.drop(Move.drop(random.nextInt(7)));
            } else if (dice < 115) {
                return state.offer(dice < 112 ? Offer.Kind.TAKE_BACK : Offer.Kind.DRAW);
            } else if (dice < 180) {
                return state.respond(dice < 165);
            }
            return dice < 199 ? state.rematch() : state.resign(state.room().round());
        };
        if (client.state().phase() == RoomState.Phase.PLAYING) {
            line.gesture(() -> client.state().feed().pending(), () -> client.apply(gesture));
        }
    }
}
