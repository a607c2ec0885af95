package fourinarow.tools.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.stream.Stream;

/** Another solver, which answers each line of moves at once with a line that ends in the score. */
final class Peer implements AutoCloseable {
    private final String command;
    private final Process process;
    private final PrintWriter questions;

    /** The command's words are split at spaces. */
    Peer(String command) throws IOException {
        this.command = command;
        process = new ProcessBuilder(command.strip().split("\\s+", -1))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        questions = new PrintWriter(process.outputWriter(UTF_8), true);
    }

    int score(String moves) throws IOException {
        questions.println(moves);
        String answer = process.inputReader(UTF_8).readLine();
        if (answer == null) {
            throw new IOException(command + " ended without answering \"" + moves + "\"");
        }
        if (!answer.strip().matches("([1-9p]+\\s+)?-?\\d{1,2}")) {
            throw new IOException(command + " answered \"" + answer + "\", which is not \"moves score\"");
        }
        return Integer.parseInt(answer.strip().replaceFirst(".*\\s", ""));
    }

    /** So far, with that of any programs that it has started. */
    Duration cpuTime() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .map(Peer::cpuTime)
                .reduce(Duration.ZERO, Duration::plus);
    }

    /** User and system time of all threads. */
    static Duration cpuTime(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    @Override
    public void close() {
        questions.close();
        process.destroy();
    }
}
