package fourinarow.app.online.rules;

import fourinarow.play.online.Connection;
import fourinarow.play.protocol.Envelope;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.function.Supplier;

/** A page's socket to a {@link ModelServer}. Its messages are late, doubled or lost, and may outlive it. */
final class BadLine implements Connection.Host {
    /** {@code gesture} is the same for each sending of one thing that the player did. */
    record Sent(BadLine line, int socket, Request.Arrival arrival, Envelope<Request> envelope, Object gesture) {}

    private final ModelServer server;
    private final Random random;
    private final Queue<Sent> up = new ArrayDeque<>();
    private final Queue<String> down = new ArrayDeque<>();
    private Connection connection;
    private Request.Arrival arrival;
    private boolean opening;
    private int socket;
    private long answered;
    private Object gesture = new Object();

    BadLine(ModelServer server) {
        this.server = server;
        random = server.random;
    }

    void reportTo(Connection owner) {
        connection = owner;
    }

    /** Runs something that the player does. It is a new gesture if it changes the pending request. */
    void gesture(Supplier<Optional<Request>> pending, Runnable action) {
        Optional<Request> before = pending.get();
        Object last = gesture;
        gesture = new Object();
        action.run();
        gesture = pending.get().equals(before) ? last : gesture;
    }

    void misbehave() {
        int dice = random.nextInt(100);
        if (dice < 40) {
            carryUp();
        } else if (dice < 97) {
            carryDown();
        } else {
            connection.closed();
            connection.alarm();
        }
    }

    boolean isQuiet() {
        return !opening && up.isEmpty() && down.isEmpty();
    }

    void carryUp() {
        if (opening) {
            opening = false;
            connection.opened();
        } else if (!up.isEmpty()) {
            server.hear(random.nextInt(10) == 0 ? up.element() : up.remove());
        }
    }

    void carryDown() {
        if (!down.isEmpty()) {
            connection.heard(down.remove());
        }
    }

    /** False if the socket that sent this has closed since. */
    boolean answer(Sent sent) {
        answered = sent.socket == socket ? sent.envelope.requestId() : answered;
        return sent.socket == socket;
    }

    void tell(Reply reply) {
        down.add(Envelope.text(reply.json(), answered));
    }

    @Override
    public void open() {
        opening = true;
        server.lines.add(this);
    }

    @Override
    public void send(String text) {
        Envelope<Request> envelope = Request.parse(text).orElseThrow();
        arrival = envelope.body() instanceof Request.Arrival first ? first : arrival;
        up.add(new Sent(this, socket, arrival, envelope, gesture));
    }

    /** What was on its way may lie with a frozen server. */
    @Override
    public void close() {
        up.stream().filter(sent -> random.nextBoolean()).forEach(server.frozen::add);
        server.lines.remove(this);
        server.audience.remove(this);
        up.clear();
        down.clear();
        opening = false;
        answered = 0;
        socket++;
    }

    @Override
    public void setAlarm(int millis) {}
}
