package fourinarow.tools.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.harness.ServerProcess;
import java.io.IOException;
import java.net.Proxy;
import java.net.URLConnection;
import java.time.Duration;
import java.util.Map;

/** Starts servers whose clocks are set wrongly, through the library of Debian's {@code faketime}. */
record WrongClock(String library) {
    /** The program itself would stand between us and the server's process, so it is only asked for its library. */
    static WrongClock find() throws IOException {
        Process asked = new ProcessBuilder("faketime", "-m", "-f", "+0", "printenv", "LD_PRELOAD").start();
        return new WrongClock(new String(asked.getInputStream().readAllBytes(), UTF_8).strip());
    }

    void restart(ServerProcess server, Duration ahead) throws IOException {
        server.restart(Map.of(
                "LD_PRELOAD",
                library,
                "FAKETIME",
                "%+d".formatted(ahead.toSeconds()),
                "FAKETIME_DONT_FAKE_MONOTONIC",
                "1",
                "FAKETIME_FORCE_MONOTONIC_FIX",
                "0"));
        URLConnection page = server.url().toURL().openConnection(Proxy.NO_PROXY);
        page.getInputStream().close();
        Duration shown = Duration.ofMillis(page.getDate() - System.currentTimeMillis());
        if (shown.minus(ahead).abs().toSeconds() > 30) {
            throw new IOException("faketime did not set the server's clock");
        }
    }
}
