package fourinarow.play.tournament;

import fourinarow.play.messages.English;
import fourinarow.play.online.Connection;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** A tournament's client, with the test in the place of the browser and the server. */
final class Participant implements Connection.Host {
    static final String TOURNAMENT = "abcdefghijkl";
    static final Standing ANN = new Standing(1, 1, "Ann", 0, 0, 0, false, false);
    private static final Random RANDOM = new Random(1);

    final TournamentClient client;
    final List<Request> sent = new ArrayList<>();
    long now;

    Participant(Store store) {
        this(store, tickets(store, 0).to(TOURNAMENT));
    }

    Participant(Store store, EntryTicket ticket) {
        client = new TournamentClient(ticket, store, this, () -> now, RANDOM::nextInt, () -> {});
        client.connection().start();
        client.connection().opened();
    }

    static Tickets tickets(Store store, long now) {
        return new Tickets(store, () -> now, RANDOM::nextInt);
    }

    /** Ninety seconds from the end. {@code you} and {@code room} may be null. */
    static TournamentState state(Stage stage, boolean organiser, Standing you, String room, Standing... rows) {
        return new TournamentState(
                stage,
                20,
                Pace.ONE_MINUTE,
                90_000,
                true,
                rows.length,
                List.of(rows),
                List.of(),
                organiser,
                Optional.ofNullable(you),
                Optional.ofNullable(room),
                Optional.empty());
    }

    /** As Ann, who may have no game. */
    Participant playsIn(String room) {
        return hears(state(Stage.RUNNING, false, ANN, room, ANN));
    }

    Participant hears(Reply reply) {
        client.connection().heard(reply.json().toString());
        return this;
    }

    Participant reconnects() {
        client.connection().closed();
        client.connection().alarm();
        client.connection().opened();
        return this;
    }

    Attendance state() {
        return client.state();
    }

    String trouble() {
        return English.of(TournamentWords.trouble(state(), true));
    }

    @Override
    public void send(String text) {
        sent.add(Request.parse(text).orElseThrow());
    }

    @Override
    public void open() {}

    @Override
    public void close() {}

    @Override
    public void setAlarm(int millis) {}
}
