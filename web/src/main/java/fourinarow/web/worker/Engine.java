package fourinarow.web.worker;

import fourinarow.engine.oracle.Oracle;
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
    // The self-test runs before the browser has optimised the code, so real answers come well within this.
    private static final double ANSWER_MILLIS = 1500;

    private static @Nullable Oracle oracle;

    private Engine() {}

    /** Runs the self-test, whose speed sets the node budget for this device. False if its result is wrong. */
    @JSExport
    public static boolean start(boolean wasm) {
        oracle = new Oracle(wasm ? WASM_TABLE_MB : JAVASCRIPT_TABLE_MB);
        double began = Performance.now();
        long nodes = oracle.selfTest();
        if (nodes < 0) {
            return false;
        }
        oracle.setBudget((long) (nodes * ANSWER_MILLIS / Math.max(1, Performance.now() - began)));
        return true;
    }

    @JSExport
    public static void loadBook(Int8Array bytes) {
        Objects.requireNonNull(oracle).loadBook(bytes.copyToJavaArray());
    }

    @JSExport
    public static boolean usesBook(String question) {
        return Oracle.usesBook(question);
    }

    @JSExport
    public static String answer(String question) {
        return Objects.requireNonNull(oracle).answer(question);
    }
}
