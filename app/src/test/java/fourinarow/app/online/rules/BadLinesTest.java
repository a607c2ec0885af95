package fourinarow.app.online.rules;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Side;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.online.Connection;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.online.SavedSeats;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Envelope;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Terms;
import fourinarow.play.save.Storage;
import fourinarow.play.save.Store;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page's client against the server's referee, with messages late, doubled and lost, failed saves and reloads. */
class BadLinesTest {
    private static final RoomRules RULES = new RoomRules(0, () -> 0);

    private Random random;
    private Room room;
    private List<Tab> tabs;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void everyTabEndsUpWithTheServersRoomAndEveryGameCountsOnce(int seed) throws RefusedException {
        random = new Random(seed);
        room = RULES.apply(RoomRules.open(Side.RED, "", Terms.PLAIN), Seat.GUEST, new Request.Join(""));
        Store host = new Store(new Memory(), trouble -> {});
        Store guest = new Store(new Memory(), trouble -> {});
        tabs = List.of(new Tab(Seat.HOST, host), new Tab(Seat.HOST, host), new Tab(Seat.GUEST, guest));

        for (int spell = 0; spell < 100; spell++) {
            IntStream.range(0, 100).forEach(step -> tabs.get(random.nextInt(3)).doSomething());
            while (tabs.stream().anyMatch(tab -> !tab.up.isEmpty() || !tab.down.isEmpty())) {
                tabs.forEach(Tab::carryUp);
                tabs.forEach(Tab::carryDown);
            }
            for (Tab tab : tabs) {
                assertThat(tab.client.state().room()).isEqualTo(room);
                assertThat(tab.client.state().feed().pending()).isEmpty();
            }
        }
        assertThat(room.round()).isGreaterThan(5);
        int ended = room.outcome().isPresent() ? room.round() : room.round() - 1;
        assertThat(new Results(host).all())
                .hasSize(ended)
                .filteredOn(Result::isWin)
                .hasSize(room.host().wins());
        assertThat(new Results(guest).all()).hasSize(ended);
    }

    private final class Tab implements Connection.Host {
        final Queue<String> up = new ArrayDeque<>();
        final Queue<String> down = new ArrayDeque<>();
        final Seat seat;
        final Store store;
        RoomClient client;
        long answered;

        Tab(Seat seat, Store store) {
            this.seat = seat;
            this.store = store;
            reload();
        }

        void doSomething() {
            int dice = random.nextInt(100);
            if (dice < 30) {
                carryUp();
            } else if (dice < 75) {
                carryDown();
            } else if (dice < 90) {
                client.apply(visit -> visit.drop(Column.of(1 + random.nextInt(7))));
            } else if (dice < 95) {
                client.apply(RoomState::rematch);
            } else if (dice < 96) {
                client.apply(visit -> visit.resign(room.round()));
            } else if (dice < 97) {
                reload();
            } else {
                client.connection().closed();
                client.connection().alarm();
                client.connection().opened();
            }
        }

        void reload() {
            close();
            SavedSeats seats = new SavedSeats(store, () -> 0, random::nextInt);
            client = new RoomClient(seats.in("abcdefghijkl"), seats, new Results(store), this, () -> {});
            client.connection().start();
            client.connection().opened();
        }

        void carryUp() {
            String text = random.nextInt(10) == 0 ? up.peek() : up.poll();
            if (text == null) {
                return;
            }
            Envelope<Request> envelope = Request.parse(text).orElseThrow();
            Request request = envelope.body();
            answered = envelope.requestId();
            try {
                if (!(request instanceof Request.Enter)) {
                    RefusedException.require(random.nextInt(10) > 0, Denial.NOT_SAVED);
                    room = RULES.apply(room, seat, request);
                }
            } catch (RefusedException e) {
                tell(new Reply.Refused(e.reason));
            }
            Presence both = new Presence(true, true, 0);
            tabs.forEach(tab -> tab.tell(new Reply.State(room, Optional.of(tab.seat), both, Optional.empty(), 0)));
        }

        void tell(Reply reply) {
            down.add(Envelope.text(reply.json(), answered));
        }

        void carryDown() {
            if (!down.isEmpty()) {
                client.connection().heard(down.remove());
            }
        }

        @Override
        public void open() {}

        @Override
        public void send(String text) {
            up.add(text);
        }

        @Override
        public void close() {
            up.clear();
            down.clear();
            answered = 0;
        }

        @Override
        public void setAlarm(int millis) {}
    }

    private static final class Memory implements Storage {
        @Override
        public boolean isBlocked() {
            return false;
        }

        private final Map<String, String> texts = new HashMap<>();

        @Override
        public String read(String key) {
            return texts.get(key);
        }

        @Override
        public boolean write(String key, String text) {
            texts.put(key, text);
            return true;
        }

        @Override
        public void remove(String key) {
            texts.remove(key);
        }

        @Override
        public List<String> keys(String prefix) {
            return texts.keySet().stream().filter(key -> key.startsWith(prefix)).toList();
        }
    }
}
