package fourinarow.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.harness.Jvm;
import fourinarow.harness.ServerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The built jar, run as a user runs it. */
public final class Jar {
    public static final Path PATH = Path.of("target", "four.jar").toAbsolutePath();

    public record Result(int status, String out, String err) {}

    private Jar() {}

    /** Runs a command to its end, with nothing on standard input. */
    public static Result run(String... arguments) throws IOException, InterruptedException {
        return runIn(512, arguments);
    }

    public static Result runIn(int heapMb, String... arguments) throws IOException, InterruptedException {
        return run(heapMb, "", arguments);
    }

    /** The same with a database named in the environment. */
    public static Result runOn(String database, String... arguments) throws IOException, InterruptedException {
        return run(512, database, arguments);
    }

    private static Result run(int heapMb, String database, String[] arguments)
            throws IOException, InterruptedException {
        List<String> command = Jvm.command("-Xmx" + heapMb + "m", "-jar", PATH.toString());
        command.addAll(List.of(arguments));
        Path err = Files.createTempFile(PATH.getParent(), "four", ".err");
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(err.toFile());
        builder.environment().put("FOUR_DATABASE", database);
        Process process = builder.start();
        process.getOutputStream().close();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), out, Files.readString(err));
    }

    /** Starts {@code four serve} on a free port, with no games. */
    public static ServerProcess serve(String... options) throws IOException {
        return new ServerProcess(PATH, Files.createTempDirectory(PATH.getParent(), "server"), options);
    }
}
