package fourinarow.app.dev.load;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Token;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Two players who drop random discs in one room for as long as they are asked to, and check all they are told. */
final class BotPair {
    private final URI server;
    private final Measurements measurements;
    private final SplittableRandom random;
    private final String id;
    private final Bot host;
    private final Bot guest;
    private @Nullable Flight flight;

    /** A move on its way to the opponent. */
    private record Flight(Seat to, int round, Game game, long sentAt) {}

    BotPair(URI server, Measurements measurements, long seed) {
        this.server = server;
        this.measurements = measurements;
        random = new SplittableRandom(seed);
        id = Token.ROOM.make(random::nextInt);
        host = new Bot(Seat.HOST);
        guest = new Bot(Seat.GUEST);
    }

    /** Mends the connections if need be; otherwise whoever's turn it is moves. */
    synchronized void step() {
        host.connect();
        if (host.seen != null) {
            guest.connect();
        }
        // The opponent may hear of a move before its maker does.
        if (isReady() && flight == null && Objects.equals(host.seen, guest.seen)) {
            host.move();
            guest.move();
        }
    }

    /** Whether both players have a live socket, and have been given their seats on it. */
    synchronized boolean isReady() {
        return host.isReady() && guest.isReady();
    }

    /** Whether nothing that {@code earlier} showed is missing from {@code later}. */
    static boolean follows(Room later, Room earlier) {
        return later.round() > earlier.round()
                || (later.round() == earlier.round() && later.game().startsWith(earlier.game()));
    }

    private final class Bot {
        private final Seat seat;
        private final String secret = Token.SECRET.make(random::nextInt);
        private @Nullable BotSocket socket;
        private @Nullable Room seen;
        private boolean seated;

        Bot(Seat seat) {
            this.seat = seat;
        }

        boolean isReady() {
            return seated && socket != null && !socket.isClosed();
        }

        void connect() {
            if (socket != null && !socket.isClosed()) {
                return;
            }
            seated = false;
            flight = null;
            socket = new BotSocket(server, this::hear);
            boolean creating = seen == null && seat == Seat.HOST;
            send(creating ? new Request.Create(id, secret, Side.RED, "") : new Request.Enter(id, secret));
            if (seen == null && seat == Seat.GUEST) {
                send(new Request.Join(""));
            }
        }

        void move() {
            if (seen != null && seen.isTurnOf(seat) && flight == null) {
                List<Column> legal = seen.game().position().legalMoves();
                Column column = legal.get(random.nextInt(legal.size()));
                flight = new Flight(seat.other(), seen.round(), seen.game().play(column), System.nanoTime());
                send(new Request.Move(seen.round(), seen.game().length() + 1, column));
            }
        }

        private void hear(Reply reply) {
            synchronized (BotPair.this) {
                if (reply instanceof Reply.State state) {
                    see(state.room(), state.you().equals(Optional.of(seat)));
                } else if (seen != null && reply.equals(new Reply.Refused(Denial.NO_ROOM))) {
                    measurements.lost();
                } else if (reply instanceof Reply.Refused refused) {
                    measurements.refused(refused.reason());
                    flight = null;
                }
            }
        }

        private void see(Room room, boolean inSeat) {
            if (seen != null && !(inSeat && follows(room, seen))) {
                measurements.lost();
            }
            seated = inSeat;
            if (!inSeat) {
                return;
            }
            seen = room;
            if (flight != null
                    && flight.to == seat
                    && flight.round == room.round()
                    && flight.game.equals(room.game())) {
                measurements.relayed(System.nanoTime() - flight.sentAt);
                flight = null;
            }
            if (room.outcome().isPresent() && !room.player(seat).orElseThrow().wantsRematch()) {
                send(new Request.Rematch(room.round()));
            }
        }

        private void send(Request request) {
            if (socket != null) {
                socket.send(request);
            }
        }
    }
}
