package fourinarow.web.worker;

import fourinarow.engine.worker.Answerer;
import fourinarow.engine.worker.SelfTest;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.typedarrays.Int8Array;

/** What {@code worker.js} calls. */
public final class Engine {
    // Phones kill a tab that takes much more, without warning.
    private static final int WASM_TABLE_MB = 32;
    private static final int JAVASCRIPT_TABLE_MB = 8;
    // The self-test runs before the browser has fully optimised Wasm, so its real answers come well within this.
    private static final double WASM_ANSWER_MILLIS = 2500;
    private static final double JAVASCRIPT_ANSWER_MILLIS = 1000;
    private static final int LAPS = 4;
    // Some browsers' clocks tick only once a millisecond.
    private static final double LAP_MILLIS = 8;

    private static @Nullable Answerer answerer;

    private Engine() {}

    /** Runs the self-test, whose speed sets the node budget for this device. False if its result is wrong. */
    @JSExport
    public static boolean start(boolean wasm) {
        SelfTest test = new SelfTest();
        if (!test.passes()) {
            return false;
        }
        answerer = new Answerer(wasm ? WASM_TABLE_MB : JAVASCRIPT_TABLE_MB);
        answerer.setBudget((long) (nodesAMillisecond(test) * (wasm ? WASM_ANSWER_MILLIS : JAVASCRIPT_ANSWER_MILLIS)));
        return true;
    }

    /** The best of a few laps, since the page is loading at the same time and may take the processor away. */
    private static double nodesAMillisecond(SelfTest test) {
        double best = 0;
        for (int lap = 0; lap < LAPS; lap++) {
            double began = Performance.now();
            int nodes = 0;
            do {
                nodes += test.exercise();
            } while (Performance.now() - began < LAP_MILLIS);
            best = Math.max(best, nodes / (Performance.now() - began));
        }
        return best;
    }

    @JSExport
    public static void loadBook(Int8Array bytes) {
        Objects.requireNonNull(answerer).loadBook(bytes.copyToJavaArray());
    }

    @JSExport
    public static boolean usesBook(String question) {
        return Answerer.usesBook(question);
    }

    @JSExport
    public static String answer(String question) {
        return Objects.requireNonNull(answerer).answer(question);
    }
}
