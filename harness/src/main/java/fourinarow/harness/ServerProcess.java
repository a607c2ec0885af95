package fourinarow.harness;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code four serve} on loopback, in a process that can be killed and started again on the same port and data. */
public final class ServerProcess implements AutoCloseable {
    private final List<String> command = new ArrayList<>();
    private final Path folder;
    private final Path log;
    private final URI url;
    private final Thread reaper = new Thread(this::kill);
    private volatile Process process;

    /** Starts the server in {@code jar} with a 256 MB heap; its data and its log go in {@code folder}. */
    public ServerProcess(Path jar, Path folder, String... options) throws IOException {
        this(jar, folder, Map.of(), options);
    }

    /** The same with more in its environment. */
    public ServerProcess(Path jar, Path folder, Map<String, String> environment, String... options) throws IOException {
        this.folder = folder;
        log = folder.resolve("server.log");
        // A killed server leaves its unpacked SQLite library behind, so that goes in the folder too.
        command.addAll(Jvm.command(
                "-Xms256m",
                "-Xmx256m",
                "-Djava.io.tmpdir=" + folder,
                "-jar",
                jar.toAbsolutePath().toString()));
        command.addAll(List.of("serve", "--no-open"));
        command.addAll(List.of(options));
        if (Stream.of(options).noneMatch(option -> option.startsWith("--database"))) {
            command.add("--data=" + folder);
        }
        process = launch(0, environment);
        Runtime.getRuntime().addShutdownHook(reaper);
        url = awaitUrl();
    }

    public URI url() {
        return url;
    }

    /** All that the server has written to standard error. */
    public String log() throws IOException {
        return Files.readString(log);
    }

    public Duration cpuTime() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** Ends the process outright, as a crash would. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Starts a server that has ended, and waits until it listens. */
    public void restart() throws IOException {
        restart(Map.of());
    }

    public void restart(Map<String, String> environment) throws IOException {
        process = launch(url.getPort(), environment);
        awaitUrl();
    }

    /** Holds the process still, as a paused machine would. Its sockets stay open. */
    public void freeze(Duration time) throws IOException, InterruptedException {
        String script = "kill -STOP $0 && sleep $1 && kill -CONT $0";
        if (new ProcessBuilder("sh", "-c", script, "" + process.pid(), "" + time.toSeconds())
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException("cannot freeze the server");
        }
    }

    /** Asks the process to end, and waits for it. */
    public void stop() {
        process.destroy();
        process.onExit().join();
    }

    @Override
    public void close() {
        stop();
        Runtime.getRuntime().removeShutdownHook(reaper);
    }

    private Process launch(int port, Map<String, String> environment) throws IOException {
        List<String> withPort = new ArrayList<>(command);
        withPort.add("--port=" + port);
        ProcessBuilder builder =
                new ProcessBuilder(withPort).directory(folder.toFile()).redirectError(Redirect.appendTo(log.toFile()));
        // That would be somebody's real database.
        builder.environment().remove("FOUR_DATABASE");
        builder.environment().putAll(environment);
        return builder.start();
    }

    private URI awaitUrl() throws IOException {
        String line = process.inputReader().readLine();
        if (line == null) {
            throw new IOException("the server did not start: " + log());
        }
        return URI.create(line);
    }
}
