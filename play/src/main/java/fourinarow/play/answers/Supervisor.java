package fourinarow.play.answers;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Gets the one wanted question answered, whatever the worker does. A worker that crashes, hangs or talks nonsense is
 * restarted once, then replaced by the JavaScript build; after that the player is told.
 */
public final class Supervisor {
    public enum Build {
        WASM,
        JAVASCRIPT
    }

    /** The browser's side. It reports back through {@link #heard}, {@link #failed} and {@link #alarm}. */
    public interface Host {
        /** Ends the running worker, if any, and starts another. */
        void start(Build build);

        void send(String question);

        /** Replaces the alarm that was set before. */
        void setAlarm(int millis);

        void giveUp();
    }

    /** What a worker says once it has passed its self-test. */
    public static final String READY = "ready";

    static final int HUNG_MILLIS = 12_000;
    // A busy worker reads no messages, so this is how long an unwanted question may hold up a wanted one.
    static final int PATIENCE_MILLIS = 400;

    private enum State {
        STARTING,
        IDLE,
        BUSY,
        IN_THE_WAY,
        STOPPED
    }

    private record Wanted(String question, Predicate<String> reader) {}

    private final Host host;
    private State state = State.STARTING;
    private Build build = Build.WASM;
    private boolean restarted;
    private String inFlight = "";
    private @Nullable Wanted wanted;

    public Supervisor(Host host) {
        this.host = host;
    }

    /** Starts afresh with the faster build. */
    public void start() {
        build = Build.WASM;
        restarted = false;
        launch();
    }

    /**
     * Replaces the wanted question.
     *
     * @param reader uses a reply, or returns false if it is no answer
     */
    public void ask(String question, Predicate<String> reader) {
        wanted = new Wanted(question, reader);
        advance();
    }

    public void askNothing() {
        wanted = null;
    }

    public void heard(String message) {
        boolean starting = state == State.STARTING;
        if (starting ? !message.equals(READY) : state != State.BUSY && state != State.IN_THE_WAY) {
            failed();
            return;
        }
        state = State.IDLE;
        Wanted asked = wanted;
        if (!starting && asked != null && asked.question.equals(inFlight)) {
            wanted = null;
            if (!asked.reader.test(message)) {
                wanted = asked;
                failed();
                return;
            }
            restarted = false;
        }
        advance();
    }

    public void alarm() {
        if (state == State.IN_THE_WAY) {
            launch();
        } else if (state == State.STARTING || state == State.BUSY) {
            failed();
        }
    }

    public void failed() {
        if (build == Build.JAVASCRIPT) {
            state = State.STOPPED;
            advance();
            return;
        }
        // A build that cannot even start will do no better a second time.
        if (restarted || state == State.STARTING) {
            build = Build.JAVASCRIPT;
        }
        restarted = true;
        launch();
    }

    private void launch() {
        state = State.STARTING;
        host.setAlarm(HUNG_MILLIS);
        host.start(build);
    }

    private void advance() {
        if (wanted == null) {
            return;
        }
        if (state == State.IDLE) {
            state = State.BUSY;
            inFlight = wanted.question;
            host.setAlarm(HUNG_MILLIS);
            host.send(inFlight);
        } else if (state == State.BUSY && !inFlight.equals(wanted.question)) {
            state = State.IN_THE_WAY;
            host.setAlarm(PATIENCE_MILLIS);
        } else if (state == State.STOPPED) {
            host.giveUp();
        }
    }
}
