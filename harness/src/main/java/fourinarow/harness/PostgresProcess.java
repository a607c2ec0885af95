package fourinarow.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A throw-away PostgreSQL on loopback, which can be killed and started again on the same port and data. */
public final class PostgresProcess implements AutoCloseable {
    private static final List<String> NEEDED = List.of("initdb", "postgres", "pg_ctl", "pg_isready", "psql");
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    /** PostgreSQL refuses to run as root. */
    static final boolean ROOT = System.getProperty("user.name").equals("root");

    private final Path programs = programs().orElseThrow(() -> new IOException("PostgreSQL is not installed"));
    private final Path folder = Files.createTempDirectory("four-postgres");
    private final Path data = folder.resolve("data");
    private final Path log = folder.resolve("postgres.log");
    private final int port = Scratch.freePort();
    private final String password = UUID.randomUUID().toString();
    private final AtomicInteger databases = new AtomicInteger();
    private final List<String> options = new ArrayList<>();
    private final Thread reaper = new Thread(this::discard);
    private volatile @Nullable Process process;

    /** Makes an empty cluster, and starts it with settings such as {@code fsync=off}. */
    public PostgresProcess(String... settings) throws IOException {
        options.addAll(List.of("--listen_addresses=127.0.0.1", "--port=" + port, "--unix_socket_directories="));
        Stream.of(settings).forEach(setting -> options.add("--" + setting));
        Runtime.getRuntime().addShutdownHook(reaper);
        if (ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
        }
        String passwordFile = "--pwfile=" + Files.writeString(folder.resolve("password"), password);
        run("initdb", "--no-sync", "--no-locale", "-EUTF8", "-Upostgres", "-Ascram-sha-256", passwordFile);
        start();
        query("CREATE ROLE four LOGIN PASSWORD '" + password + "'");
    }

    /** The folder of PostgreSQL's programs: on the PATH, or else the newest that Debian keeps off it. */
    public static Optional<Path> programs() {
        Stream<Path> debian = Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                .flatMap(Stream::of)
                .sorted(Comparator.reverseOrder())
                .map(version -> version.toPath().resolve("bin"));
        return Stream.concat(
                        Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(Path::of),
                        debian)
                .filter(bin -> NEEDED.stream().map(bin::resolve).allMatch(Files::isExecutable))
                .findFirst();
    }

    /** Makes an empty database, and gives its URL. Its owner has no special rights. */
    public String freshUrl() throws IOException {
        return freshUrl("");
    }

    /** The same with more options of CREATE DATABASE. */
    public String freshUrl(String options) throws IOException {
        String name = "four" + databases.incrementAndGet();
        query("CREATE DATABASE " + name + " OWNER four " + options);
        return "postgresql://four:" + password + "@127.0.0.1:" + port + "/" + name;
    }

    /** Runs SQL as the superuser, and gives a line for each row, with a bar between columns. */
    public String query(String sql) throws IOException {
        return run("psql", "--no-psqlrc", "--no-align", "--tuples-only", "--command=" + sql)
                .strip();
    }

    /** The same in the database that a URL names. */
    public String queryIn(String url, String sql) throws IOException {
        return run(
                "psql", "--no-psqlrc", "--dbname=" + URI.create(url).getPath().substring(1), "--command=" + sql);
    }

    /** Takes up TLS with a new certificate for this host name, which signs itself. Returns the certificate's file. */
    public Path certify(String host) throws IOException {
        String request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout data/server.key"
                + " -out data/server.crt -subj /CN=" + host + " -addext subjectAltName=DNS:" + host;
        run(Programs.need("openssl").toString(), request.split(" "));
        options.add("--ssl=on");
        restart();
        return data.resolve("server.crt");
    }

    /** From now on it takes no writes. */
    public void becomeStandby() throws IOException {
        Files.createFile(data.resolve("standby.signal"));
        restart();
    }

    /** Ends every process of the database outright, as a crash would. */
    public void kill() {
        processes().forEach(ProcessHandle::destroyForcibly);
        awaitEnd();
    }

    /** Starts a database that has ended, and waits until it has recovered. */
    public void start() throws IOException {
        Process started = command("postgres", options)
                .redirectOutput(Redirect.appendTo(log.toFile()))
                .start();
        process = started;
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (command("pg_isready", List.of("--quiet")).start().onExit().join().exitValue() != 0) {
            if (!started.isAlive() || System.nanoTime() - deadline > 0) {
                throw new IOException("PostgreSQL did not start: " + Files.readString(log));
            }
        }
    }

    /** The time used by those of its processes that are alive. */
    public Duration cpuTime() {
        return processes().stream()
                .flatMap(each -> each.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(reaper);
        discard();
    }

    private void restart() throws IOException {
        run("pg_ctl", "stop", "--mode=fast", "--no-wait");
        awaitEnd();
        start();
    }

    private void discard() {
        try {
            // Unlike a kill, this gives the shared memory back.
            run("pg_ctl", "stop", "--mode=immediate", "--no-wait");
            awaitEnd();
        } catch (IOException notRunning) {
            kill();
        }
        Scratch.delete(folder);
    }

    private List<ProcessHandle> processes() {
        return Stream.ofNullable(process)
                .flatMap(main -> Stream.concat(Stream.of(main.toHandle()), main.descendants()))
                .toList();
    }

    private void awaitEnd() {
        Optional.ofNullable(process).ifPresent(main -> main.onExit().join());
    }

    private String run(String program, String... arguments) throws IOException {
        Process running = command(program, List.of(arguments)).start();
        String output = new String(running.getInputStream().readAllBytes(), UTF_8);
        if (running.onExit().join().exitValue() != 0) {
            throw new IOException(program + " failed: " + output);
        }
        return output;
    }

    private ProcessBuilder command(String program, List<String> arguments) {
        List<String> command = new ArrayList<>();
        if (ROOT) {
            command.addAll(List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups"));
        }
        command.add(programs.resolve(program).toString());
        command.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // Whatever database the user's shell points at is left alone.
        builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
        builder.environment()
                .putAll(Map.of(
                        "PGDATA",
                        data.toString(),
                        "PGHOST",
                        "127.0.0.1",
                        "PGPORT",
                        String.valueOf(port),
                        "PGUSER",
                        "postgres",
                        "PGPASSWORD",
                        password));
        return builder;
    }
}
