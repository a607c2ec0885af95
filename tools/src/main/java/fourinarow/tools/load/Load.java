package fourinarow.tools.load;

import fourinarow.app.cli.Four;
import fourinarow.play.Slugs;
import fourinarow.play.protocol.Pace;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "load",
        description = "Starts servers on loopback with a 256 MB heap each, plays many games on them, and times each"
                + " move's way to the opponent. Fails if an acknowledged move or a seat is lost, a move is applied"
                + " twice, a game does not resume, a tournament miscounts, or an outage costs a player their game or over"
                + " 5 s of their clock.",
        showDefaultValues = true,
        sortOptions = false)
public final class Load implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--games", description = "Games at once.")
    private int games = 1000;

    @Option(
            names = "--tournament",
            paramLabel = "PLAYERS",
            showDefaultValue = Visibility.NEVER,
            description = "Play one tournament instead, with all its players at one address.")
    private Optional<Integer> players = Optional.empty();

    @Option(
            names = "--clock",
            paramLabel = "PACE",
            showDefaultValue = Visibility.NEVER,
            description = "Each player's time, such as one-minute. Otherwise none, or ten-minutes in a tournament.")
    private Optional<String> clockName = Optional.empty();

    @Option(names = "--postgres", description = "Two servers on a throw-away PostgreSQL, in place of one on SQLite.")
    private boolean onPostgres;

    @Option(names = "--pace-ms", description = "The time between two moves of one game.")
    private int paceMillis = 2000;

    @Option(names = "--warm-up", description = "Seconds of play before the timing starts.")
    private int warmUp = 10;

    @Option(names = "--seconds", description = "Seconds of timed play.")
    private int seconds = 30;

    @Mixin
    private final OutageOptions trouble = new OutageOptions();

    @Option(
            names = "--jar",
            paramLabel = "FILE",
            showDefaultValue = Visibility.NEVER,
            description =
                    "The server's jar, if not this checkout's. Name several to compare them, one after the other.")
    private List<Path> jars = List.of(builtJar());

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (games < 1 || paceMillis < 1 || seconds < 1 || warmUp < 0) {
            throw new ParameterException(
                    spec.commandLine(), "--games, --pace-ms and --seconds start at 1, --warm-up at 0");
        }
        if (players.orElse(2) < 2) {
            throw new ParameterException(spec.commandLine(), "--tournament needs 2 players or more");
        }
        Optional<Pace> clock = clockName.map(name -> Slugs.find(name, Pace.values())
                .filter(Pace::isLive)
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(), "--clock is one-minute, three-minutes, three-plus-two or ten-minutes")));
        trouble.prepare(spec.commandLine(), onPostgres);
        boolean sound = true;
        for (Path jar : jars) {
            if (jars.size() > 1) {
                out().println(jar + ":");
            }
            sound &= run(jar, clock);
        }
        return sound ? 0 : 1;
    }

    private static Path builtJar() {
        return Path.of(URI.create(
                Four.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    private boolean run(Path jar, Optional<Pace> clock) throws IOException, InterruptedException {
        progress("Starting " + (onPostgres ? "PostgreSQL and two servers" : "a server"));
        try (Cluster cluster = new Cluster(jar, onPostgres);
                Bots bots = new Bots(cluster.urls(), Duration.ofMillis(paceMillis))) {
            Crowd crowd = players.isPresent()
                    ? new BotTournament(bots, players.get(), clock.orElse(Pace.TEN_MINUTES))
                    : new BotPairs(bots, games, clock.orElse(Pace.UNTIMED));
            progress("Seating " + crowdSize());
            crowd.gather();
            time(cluster, bots.measurements.relays);
            bots.run(crowd::endCalm);
            Outages outages = new Outages(cluster, bots, crowd, this::progress);
            trouble.inflict(outages);
            boolean counted = crowd.audit(out());
            out().printf("%d outages: %s%n", outages.count(), bots.measurements.summary());
            return counted && bots.measurements.isSound();
        }
    }

    private void time(Cluster cluster, Timings relays) throws IOException, InterruptedException {
        progress("Playing for " + warmUp + " + " + seconds + " s");
        Thread.sleep(warmUp * 1000L);
        Optional<DatabaseWork> workBefore = databaseWork(cluster);
        Duration cpuBefore = cluster.cpuTime();
        relays.clear();
        Thread.sleep(seconds * 1000L);
        int moves = relays.count();
        out().printf(
                        "%s, %.0f of %.0f moves/s; relayed in %s%n"
                                + "Each server used %.0f%% of a core; the machine's load was %.1f%n",
                        crowdSize(),
                        moves / (double) seconds,
                        players.map(all -> all / 2).orElse(games) * 1000.0 / paceMillis,
                        relays.summary(),
                        cluster.cpuTime().minus(cpuBefore).toMillis() / (10.0 * seconds * cluster.servers.size()),
                        ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        databaseWork(cluster).ifPresent(work -> out().println(work.perMoveSince(workBefore.orElseThrow(), moves)));
    }

    private static Optional<DatabaseWork> databaseWork(Cluster cluster) throws IOException {
        return cluster.postgres.isPresent() ? Optional.of(DatabaseWork.of(cluster.postgres.get())) : Optional.empty();
    }

    private String crowdSize() {
        return players.map(all -> all + " players").orElse(games + " games");
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }

    private void progress(String step) {
        spec.commandLine().getErr().println(step);
    }
}
