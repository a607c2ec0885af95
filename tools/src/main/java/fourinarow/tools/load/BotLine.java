package fourinarow.tools.load;

import fourinarow.harness.BotSocket;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A bot's connection. As behind a balancer, it goes to the next server when its own is down. As the page does, it comes
 * back by itself and repeats whatever the state does not show.
 */
final class BotLine {
    private static final Duration PAUSE = Duration.ofMillis(500);

    // The page's patience.
    private static final Duration ANSWER = Duration.ofSeconds(10);
    private static final Duration SILENCE = Duration.ofSeconds(25);

    interface Owner {
        /** The first message of each socket. */
        Request arrival();

        void hear(Reply reply);

        /** What it has asked for, or would, and has not been shown yet. */
        Optional<Request> wish();
    }

    private final Bots bots;
    private final int home;
    private final Owner owner;
    private final String[] headers;
    private @Nullable BotSocket socket;
    private int server;
    private int sockets;
    private long sentAt;
    private boolean answered;
    private Optional<Request> asked = Optional.empty();

    /** {@code home} picks its server, counting round and round. */
    BotLine(Bots bots, int home, Owner owner, String... headers) {
        this.bots = bots;
        this.home = home % bots.servers.size();
        this.owner = owner;
        this.headers = headers;
    }

    /** Connects, unless it has done so already. */
    void open() {
        if (bots.lines.add(this)) {
            connect(home);
        }
    }

    boolean isAnswered() {
        return answered;
    }

    void goHome() {
        if (answered && server != home) {
            connect(home);
        }
    }

    /** Sends the owner's wish, if it is a new one. */
    void speak() {
        if (answered && socket != null && !owner.wish().equals(asked)) {
            asked = owner.wish();
            asked.ifPresent(this::send);
        }
    }

    /** Gives up on a server that has frozen. */
    void checkPatience() {
        if (socket != null) {
            boolean awaiting = sentAt - socket.heardAt() > 0;
            long quiet = System.nanoTime() - (awaiting ? sentAt : socket.heardAt());
            if (quiet > (awaiting ? ANSWER : SILENCE).toNanos()) {
                connect(next());
            }
        }
    }

    void close() {
        bots.lines.remove(this);
        hangUp();
    }

    private void hangUp() {
        if (socket != null) {
            socket.close();
        }
        sockets++;
        answered = false;
        asked = Optional.empty();
    }

    private void connect(int to) {
        hangUp();
        server = to;
        int number = sockets;
        socket = new BotSocket(
                bots.servers.get(to), reply -> later(number, Duration.ZERO, () -> hear(reply.body())), headers);
        socket.whenClosed(() -> later(number, Duration.ZERO, this::reconnect));
        send(owner.arrival());
    }

    private void send(Request request) {
        sentAt = System.nanoTime();
        Objects.requireNonNull(socket).send(request);
    }

    private int next() {
        return answered ? home : (server + 1) % bots.servers.size();
    }

    private void reconnect() {
        int next = next();
        answered = false;
        later(
                sockets,
                next == home ? PAUSE.plusNanos(bots.random.nextLong(PAUSE.toNanos())) : Duration.ZERO,
                () -> connect(next));
    }

    private void hear(Reply reply) {
        if (reply instanceof Reply.Refused refused) {
            bots.measurements.refused(refused.reason());
            if (refused.reason() == Denial.NOT_SAVED) {
                later(sockets, PAUSE, this::repeat);
            }
        } else {
            answered = true;
        }
        owner.hear(reply);
        speak();
    }

    private void repeat() {
        asked = Optional.empty();
        speak();
    }

    /** Runs a task on the bots' thread, unless the socket of this number has been given up by then. */
    private void later(int number, Duration delay, Runnable task) {
        bots.after(delay, () -> {
            if (number == sockets) {
                task.run();
            }
        });
    }
}
