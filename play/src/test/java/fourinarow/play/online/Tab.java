package fourinarow.play.online;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import fourinarow.play.history.Results;
import fourinarow.play.messages.English;
import fourinarow.play.protocol.Clocks;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Round;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Terms;
import fourinarow.play.save.Store;
import java.util.Optional;
import java.util.Random;

/** A room's client, with the test in the place of the browser and the server. */
public final class Tab extends FakeLine {
    static final Player ANN = new Player("Ann", 0, false);
    static final Player BOB = new Player("Bob", 0, false);
    static final Room INVITATION = room(1, Side.RED, "", ANN, Optional.empty());
    private static final Random RANDOM = new Random(1);

    final RoomClient client;
    final Connection connection;

    long serverTime;

    Tab(String room, Store store) {
        this(new SavedSeats(store, () -> 0, RANDOM::nextInt).in(room), store);
    }

    Tab(SavedSeat saved, Store store) {
        client = new RoomClient(
                saved, new SavedSeats(store, () -> now, RANDOM::nextInt), new Results(store), this, () -> {});
        connection = client.connection();
        connection.start();
        connection.opened();
    }

    /** Ann is red, against Bob. */
    public static Room playing(String moves) {
        return room(1, Side.RED, moves, ANN, Optional.of(BOB));
    }

    static Room room(int round, Side hostSide, String moves, Player host, Optional<Player> guest) {
        Round start = Round.starting(round, hostSide, Start.EMPTY, Clocks.NONE);
        return new Room(Terms.PLAIN, start.with(Replay.of(moves), Clocks.NONE), host, guest);
    }

    static Room ended(Room room, Ending.Cause cause, Side by) {
        return room.with(room.current().ended(new Ending(cause, by)));
    }

    Tab sees(Room room, Seat seat) {
        return sees(room, seat, new Presence(true, true, 0));
    }

    /** A watcher's seat is null. */
    Tab sees(Room room, Seat seat, Presence presence) {
        return hears(new Reply.State(room, Optional.ofNullable(seat), presence, Optional.empty(), serverTime, 0));
    }

    Tab isRefused(Denial reason) {
        answerAll();
        return hears(new Reply.Refused(reason));
    }

    Tab hears(Reply reply) {
        connection.heard(text(reply));
        return this;
    }

    Tab reconnects() {
        connection.closed();
        connection.alarm();
        connection.opened();
        return this;
    }

    OnlineWords words() {
        return new OnlineWords(state(), "You");
    }

    /** What a screen reader is told of an event. */
    String news(Runnable event) {
        OnlineWords before = words();
        event.run();
        return English.of(SpokenRoom.news(Optional.of(before), words(), true));
    }

    RoomState state() {
        return client.state();
    }
}
