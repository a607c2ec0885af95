package fourinarow.app.online.monitor;

import fourinarow.play.Slugs;
import fourinarow.play.protocol.Denial;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.exporter.httpserver.HTTPServer;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.Unit;
import java.io.IOException;
import java.net.InetAddress;
import java.sql.SQLException;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** One server's figures, for Prometheus. */
public final class Metrics {
    public interface Commit<T> {
        T run() throws SQLException;
    }

    private final PrometheusRegistry registry = new PrometheusRegistry();
    private final Counter moves =
            Counter.builder().name("four_moves").help("Moves saved").register(registry);
    private final Counter refusals = Counter.builder()
            .name("four_refusals")
            .help("Requests refused")
            .labelNames("reason")
            .register(registry);
    private final Histogram commits = Histogram.builder()
            .name("four_commit_seconds")
            .help("The time to save one batch of changes")
            .unit(Unit.SECONDS)
            .classicOnly()
            .classicExponentialUpperBounds(0.001, 2, 12)
            .register(registry);

    public Metrics() {
        Stream.of(Denial.values()).forEach(reason -> refusals.initLabelValues(Slugs.of(reason)));
    }

    /** Serves them at {@code /metrics}, until the result is closed. */
    public HTTPServer serve(InetAddress host, int port) throws IOException {
        return HTTPServer.builder()
                .inetAddress(host)
                .port(port)
                .registry(registry)
                .buildAndStart();
    }

    public void gauge(String name, String help, IntSupplier value) {
        GaugeWithCallback.builder()
                .name(name)
                .help(help)
                .callback(gauge -> gauge.call(value.getAsInt()))
                .register(registry);
    }

    public void moved(int count) {
        moves.inc(count);
    }

    public void refused(Denial reason) {
        refusals.labelValues(Slugs.of(reason)).inc();
    }

    public <T> T timeCommit(Commit<T> commit) throws SQLException {
        long start = System.nanoTime();
        T result = commit.run();
        commits.observe(Unit.nanosToSeconds(System.nanoTime() - start));
        return result;
    }
}
