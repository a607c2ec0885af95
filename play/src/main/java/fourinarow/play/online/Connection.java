package fourinarow.play.online;

import fourinarow.play.protocol.Envelope;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/** Keeps a socket to the server open: it answers pings, notices silence, and tries again for as long as it takes. */
public final class Connection {
    /** The browser's side. It reports back through {@link #opened}, {@link #heard}, {@link #closed} and {@link #alarm}. */
    public interface Host {
        void open();

        void send(String text);

        /** Closes the socket, if there is one. Nothing more is reported of it. */
        void close();

        /** Replaces the alarm that was set before. */
        void setAlarm(int millis);
    }

    interface Listener {
        void opened();

        void heard(Reply reply, long requestId);

        void lost();
    }

    /** The server pings every ten seconds. */
    static final int SILENCE_MILLIS = 25_000;

    static final int ANSWER_MILLIS = 10_000;
    static final int LONGEST_PAUSE_MILLIS = 5_000;
    static final int REST_MILLIS = 30_000;
    private static final int MISSED_PING_MILLIS = 12_000;
    private static final int FIRST_PAUSE_MILLIS = 400;

    private enum State {
        STOPPED,
        PAUSING,
        CONNECTED
    }

    private final Host host;
    private final Listener listener;
    private final LongSupplier clock;
    private final IntSupplier random;
    private State state = State.STOPPED;
    private int pause = FIRST_PAUSE_MILLIS;
    private long heardAt;

    Connection(Host host, Listener listener, LongSupplier clock, IntSupplier random) {
        this.host = host;
        this.listener = listener;
        this.clock = clock;
        this.random = random;
    }

    public void opened() {
        listener.opened();
    }

    /** A message that this version does not know still shows that the line is alive. */
    public void heard(String text) {
        heardAt = clock.getAsLong();
        host.setAlarm(SILENCE_MILLIS);
        Reply.parse(text).ifPresent(envelope -> {
            Reply reply = envelope.body();
            if (reply instanceof Reply.Ping) {
                host.send(new Request.Pong().json().toString());
                return;
            }
            if (!(reply instanceof Reply.Refused)) {
                pause = FIRST_PAUSE_MILLIS;
            }
            listener.heard(reply, envelope.requestId());
        });
    }

    public void closed() {
        host.close();
        state = State.PAUSING;
        // At random, so that a restarted server does not get all its players back in one instant.
        host.setAlarm(pause / 2 + Math.floorMod(random.getAsInt(), pause / 2));
        pause = Math.min(2 * pause, LONGEST_PAUSE_MILLIS);
        listener.lost();
    }

    public void alarm() {
        if (state == State.PAUSING) {
            start();
        } else if (state == State.CONNECTED) {
            closed();
        }
    }

    /** The player is back at the page. A phone that slept has stopped its timers, and may hold a dead socket. */
    public void wake() {
        if (state == State.CONNECTED && clock.getAsLong() - heardAt > MISSED_PING_MILLIS) {
            closed();
        }
        if (state == State.PAUSING) {
            start();
        }
    }

    public void start() {
        state = State.CONNECTED;
        heardAt = clock.getAsLong();
        host.setAlarm(ANSWER_MILLIS);
        host.open();
    }

    /** Hangs up, and tries again in a while or when the player is back at the page. */
    void rest() {
        host.close();
        state = State.PAUSING;
        host.setAlarm(REST_MILLIS);
    }

    public void stop() {
        state = State.STOPPED;
        host.close();
    }

    void send(Request request, long requestId) {
        host.setAlarm(ANSWER_MILLIS);
        host.send(Envelope.text(request.json(), requestId));
    }
}
