package fourinarow.app.dev.load;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "load",
        description = "Starts a server on loopback with a 256 MB heap, plays many games on it, and times each move's"
                + " way to the opponent. Fails if an acknowledged move or a seat is lost.",
        showDefaultValues = true,
        sortOptions = false)
public final class Load implements Callable<Integer> {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    @Spec
    private CommandSpec spec;

    @Option(names = "--games", description = "Games at once.")
    private int games = 1000;

    @Option(names = "--pace-ms", description = "The time between two moves of one game.")
    private int paceMillis = 2000;

    @Option(names = "--warm-up", description = "Seconds of play before the timing starts.")
    private int warmUp = 10;

    @Option(names = "--seconds", description = "Seconds of timed play.")
    private int seconds = 30;

    @Option(names = "--kills", description = "How often to kill the server outright, after the timed play.")
    private int kills;

    private final Measurements measurements = new Measurements();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (games < 1 || paceMillis < 1 || seconds < 1 || warmUp < 0 || kills < 0) {
            throw new ParameterException(
                    spec.commandLine(), "--games, --pace-ms and --seconds start at 1, the rest at 0");
        }
        Path folder = Files.createTempDirectory("four-load");
        ScheduledExecutorService pacer = Executors.newSingleThreadScheduledExecutor();
        try (ServerProcess server = new ServerProcess(Path.of(System.getProperty("java.class.path")), folder)) {
            List<BotPair> pairs = seat(server.url(), pacer);
            time(server);
            kill(server, pairs);
        } finally {
            pacer.shutdownNow();
            try (Stream<Path> files = Files.walk(folder)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
        out().printf(
                        "%d kills, %d moves or seats lost; requests refused: %s%n",
                        kills, measurements.losses(), measurements.refusals());
        return measurements.losses() == 0 ? 0 : 1;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A pair that stops shows in the rate of moves.
    private List<BotPair> seat(URI server, ScheduledExecutorService pacer) throws IOException, InterruptedException {
        progress("Seating " + games + " games");
        List<BotPair> pairs = IntStream.range(0, games)
                .mapToObj(seed -> new BotPair(server, measurements, seed))
                .toList();
        long pace = paceMillis * 1000L;
        for (int i = 0; i < games; i++) {
            // Some 250 more pairs start in each period, evenly spread within it.
            long start = pace * i / games + pace * (i % Math.max(1, games / 250));
            pacer.scheduleAtFixedRate(pairs.get(i)::step, start, pace, MICROSECONDS);
        }
        awaitReady(pairs);
        return pairs;
    }

    private void time(ServerProcess server) throws InterruptedException {
        progress("Playing for " + warmUp + " + " + seconds + " s");
        Thread.sleep(warmUp * 1000L);
        measurements.endWarmUp();
        Duration cpuBefore = server.cpuTime();
        Thread.sleep(seconds * 1000L);
        out().printf(
                        "%d games, %.0f of %.0f moves/s; relayed in %.1f ms (median), %.1f ms (p99), %.1f ms (worst)%n"
                                + "The server used %.0f%% of a core; the machine's load was %.1f%n",
                        games,
                        measurements.moves() / (double) seconds,
                        games * 1000.0 / paceMillis,
                        measurements.relayMillis(0.5),
                        measurements.relayMillis(0.99),
                        measurements.relayMillis(1),
                        server.cpuTime().minus(cpuBefore).toMillis() / (10.0 * seconds),
                        ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
    }

    private void kill(ServerProcess server, List<BotPair> pairs) throws IOException, InterruptedException {
        SplittableRandom random = new SplittableRandom(1);
        for (int kill = 1; kill <= kills; kill++) {
            Thread.sleep(paceMillis + random.nextInt(paceMillis));
            server.kill();
            long killedAt = System.nanoTime();
            server.restart();
            awaitReady(pairs);
            long millis = Duration.ofNanos(System.nanoTime() - killedAt).toMillis();
            progress("Kill " + kill + ": all games resumed in " + millis + " ms; " + measurements.moves()
                    + " moves so far, " + measurements.losses() + " lost");
        }
    }

    private static void awaitReady(List<BotPair> pairs) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!pairs.stream().allMatch(BotPair::isReady)) {
            if (System.nanoTime() - deadline > 0) {
                long ready = pairs.stream().filter(BotPair::isReady).count();
                throw new IOException("only " + ready + " games had both players after " + PATIENCE.toSeconds() + " s");
            }
            Thread.sleep(100);
        }
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }

    private void progress(String step) {
        spec.commandLine().getErr().println(step);
    }
}
