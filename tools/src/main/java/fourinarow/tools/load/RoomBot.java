package fourinarow.tools.load;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.tools.load.Measurements.Flight;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A player who drops random discs in one room, and checks all that they are told against what they did. */
final class RoomBot implements BotLine.Owner {
    final BotLine line;
    private final Bots bots;
    private final Request.Arrival first;
    private final BiConsumer<Room, Seat> listener;
    private final Stopwatch stopwatch;
    private @Nullable Room seen;
    private Seat seat = Seat.GUEST;
    private Optional<Request.Play> pending = Optional.empty();
    private int wins;
    private long lastRelayed = System.nanoTime();

    /** {@code listener} hears each state that is shown to the bot in its seat. */
    RoomBot(Bots bots, int home, Request.Arrival first, BiConsumer<Room, Seat> listener, String... headers) {
        this.bots = bots;
        this.first = first;
        this.listener = listener;
        stopwatch = new Stopwatch(bots.measurements);
        line = new BotLine(bots, home, this, headers);
    }

    /** Whether the bot was there at this {@link System#nanoTime}, and no move made after it has reached the bot. */
    boolean isStalledSince(long time) {
        return lastRelayed < time;
    }

    /** Drops a disc, if it is this bot's turn. */
    void move() {
        if (seen != null && seen.isTurnOf(seat) && pending.isEmpty()) {
            List<Move> legal = seen.game().board().legalMoves();
            Move move = legal.get(bots.random.nextInt(legal.size()));
            pending = Optional.of(new Request.Play(seen.round(), seen.game().length() + 1, move));
            bots.measurements.sent(
                    new Flight(first.id(), seen.round(), seen.game().play(move)));
            stopwatch.stop();
            line.speak();
        }
    }

    @Override
    public Request arrival() {
        return seen == null ? first : new Request.Enter(first.id(), first.secret());
    }

    @Override
    public Optional<Request> wish() {
        if (seen == null) {
            return Optional.of(new Request.Join(""));
        }
        return seen.allowsRematch() && !seen.player(seat).orElseThrow().wantsRematch()
                ? Optional.of(new Request.Rematch(seen.round()))
                : pending.map(move -> move);
    }

    @Override
    public void hear(Reply reply) {
        if (reply instanceof Reply.State state && state.you().isPresent()) {
            seat = state.you().get();
            see(state.room());
        } else if (seen != null && (reply instanceof Reply.State || reply.equals(new Reply.Refused(Denial.NO_ROOM)))) {
            bots.measurements.lost();
        }
    }

    private void see(Room room) {
        boolean sameRound = seen != null && seen.round() == room.round();
        if (room.outcome().flatMap(Outcome::winner).equals(Optional.of(room.side(seat)))
                && !(seen != null && sameRound && seen.current().isOver())) {
            wins++;
        }
        if (seen != null && !follows(room, seen)) {
            bots.measurements.lost();
        } else if (seen != null && !isOwnDoing(room, seen)) {
            bots.measurements.doubled();
        }
        seen = room;
        stopwatch.see(room, seat);
        pending = pending.filter(move -> room.inPlay()
                && move.round() == room.round()
                && move.number() > room.game().length());
        if (room.current().toMove() == room.side(seat)) {
            lastRelayed =
                    Math.max(lastRelayed, bots.measurements.arrived(new Flight(first.id(), room.round(), room.game())));
        }
        listener.accept(room, seat);
    }

    /** Whether nothing that {@code earlier} showed is missing from {@code later}. */
    private static boolean follows(Room later, Room earlier) {
        return later.round() == earlier.round()
                ? later.game().startsWith(earlier.game())
                        && (later.current().isOver() || !earlier.current().isOver())
                : later.round() > earlier.round();
    }

    /** Whether the bot has won each of its wins, asked for each round, and dropped each of its discs. */
    private boolean isOwnDoing(Room later, Room earlier) {
        int lastAskedFor = earlier.round() + (earlier.current().isOver() ? 1 : 0);
        Replay game = later.game();
        for (int disc = later.round() == earlier.round() ? earlier.game().length() + 1 : 1;
                disc <= game.length();
                disc++) {
            Request.Play shown = new Request.Play(later.round(), disc, game.move(disc - 1));
            if (Side.toMoveAfter(disc - 1) == later.side(seat) && !pending.equals(Optional.of(shown))) {
                return false;
            }
        }
        return later.round() <= lastAskedFor && later.player(seat).orElseThrow().wins() == wins;
    }
}
