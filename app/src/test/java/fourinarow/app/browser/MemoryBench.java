package fourinarow.app.browser;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.microsoft.playwright.CDPSession;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Prints one tab's memory for docs/performance.md. It is not part of a build: name it with {@code -Dit.test}. */
class MemoryBench extends BrowserTest {
    private static final String NO_PAUSES =
            "const wait = setTimeout; setTimeout = (action, ms) => wait(action, ms > 2000 ? ms : 0);";
    private static final String PLAY_50_GAMES = """
            async column => {
              for (let games = 0; games < 50; await new Promise(next => setTimeout(next))) {
                if (!probe.isDrawn()) continue;
                const again = document.querySelector('[data-results] [data-part=again]');
                if (again) games++;
                (again ?? document.querySelector(column))?.click();
              }
              probe.said.length = probe.tones.length = probe.workers[0].questions.length = 0;
            }""";

    private final StringBuilder snapshot = new StringBuilder();

    @Test
    void overAThousandGames() {
        GamePage tab = blank(phone());
        tab.page().addInitScript(NO_PAUSES);
        tab.visit(url()).start("Easy");
        CDPSession browser = tab.page().context().newCDPSession(tab.page());
        browser.on(
                "HeapProfiler.addHeapSnapshotChunk",
                event -> snapshot.append(event.get("chunk").getAsString()));
        for (int games = 50; games <= 1050; games += 50) {
            tab.page().evaluate(PLAY_50_GAMES, SmoothnessBench.COLUMN_WITH_ROOM);
            if (games % 200 == 50) {
                tab.page().waitForFunction("() => probe.isAtRest()");
                snapshot.setLength(0);
                browser.send("HeapProfiler.takeHeapSnapshot");
                System.out.printf(
                        "after %d games: %s %s%n", games, bytesByOwner(), browser.send("Memory.getDOMCounters"));
            }
        }
    }

    private Map<String, Long> bytesByOwner() {
        JsonObject heap = Json.parse(snapshot.toString()).asObject();
        JsonObject layout = heap.get("snapshot").asObject().get("meta").asObject();
        JsonArray fields = layout.get("node_fields").asArray();
        JsonArray types = layout.get("node_types").asArray().get(0).asArray();
        JsonArray nodes = heap.get("nodes").asArray();
        int size = fields.values().indexOf(Json.value("self_size"));
        Map<String, Long> bytes = new TreeMap<>();
        for (int node = 0; node < nodes.size(); node += fields.size()) {
            String type = types.get(nodes.get(node).asInt()).asString();
            bytes.merge(owner(type), nodes.get(node + size).asLong(), Long::sum);
        }
        return bytes;
    }

    private static String owner(String type) {
        return switch (type) {
            case "code" -> "compiled code";
            case "native", "hidden", "synthetic" -> "the browser's own";
            default -> "the page's data";
        };
    }
}
