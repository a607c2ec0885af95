package fourinarow.app.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.app.input.BoundedLines;
import fourinarow.engine.game.Position;
import fourinarow.engine.rules.Rules;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/** A shell command that is running, with all that it starts. */
final class BotProcess implements AutoCloseable {
    private static final int LONGEST_LINE = 1000;
    /** In a process group of its own, a bot hears no Ctrl-C, and its children can be found after it has died. */
    private static final Path SETSID = Path.of("/usr/bin/setsid");

    private final Process process;
    private final Thread listener = new Thread(this::listen);
    /** An empty one is the end of its output. */
    private final BlockingQueue<Optional<String>> lines = new ArrayBlockingQueue<>(Position.CELLS);

    private final List<ProcessHandle> family = new ArrayList<>();
    private boolean ended;

    BotProcess(String command, Rules rules) throws IOException {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", command);
        if (File.separatorChar == '\\') {
            // Java would escape the command's quotes in a way that cmd does not undo.
            shell.command("cmd", "/c", "%FOUR_BOT%").environment().put("FOUR_BOT", command);
        } else if (Files.isExecutable(SETSID)) {
            shell.command().add(0, SETSID.toString());
        }
        shell.environment()
                .putAll(Map.of(
                        "FOUR_RULES", rules.toString(),
                        "FOUR_COLUMNS", Integer.toString(rules.width()),
                        "FOUR_ROWS", Integer.toString(rules.height()),
                        "FOUR_LINE", Integer.toString(rules.line())));
        process = shell.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        listener.setDaemon(true);
        listener.start();
        // A child that lived on would keep the output open.
        var unused = process.onExit().thenRun(this::endFamily);
    }

    void send(String line) throws IOException {
        process.getOutputStream().write((line + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Empty if none comes in time. */
    Optional<String> receive(long millis) throws EOFException, InterruptedException {
        Optional<String> line = lines.poll(millis, TimeUnit.MILLISECONDS);
        return line == null ? Optional.empty() : Optional.of(line.orElseThrow(EOFException::new));
    }

    /** Drops the lines that have come and were not received, and gives the first. */
    Optional<String> dropWaiting() {
        Optional<String> first = lines.stream().flatMap(Optional::stream).findFirst();
        lines.removeIf(Optional::isPresent);
        return first;
    }

    /** Without a process group, these are all that is known of its children once it has died. */
    synchronized void rememberFamily() {
        process.descendants().forEach(family::add);
    }

    @Override
    public void close() {
        endFamily();
        listener.interrupt();
    }

    private synchronized void endFamily() {
        if (!ended) {
            ended = true;
            rememberFamily();
            // Process.destroy would close the output, with its last lines unread.
            process.toHandle().destroyForcibly();
            family.forEach(ProcessHandle::destroyForcibly);
            if (Files.isExecutable(SETSID)) {
                endGroup();
            }
        }
    }

    private void endGroup() {
        try {
            new ProcessBuilder("sh", "-c", "kill -s KILL -- -" + process.pid())
                    .start()
                    .onExit()
                    .join();
        } catch (IOException noShell) {
            throw new UncheckedIOException(noShell);
        }
    }

    private void listen() {
        try {
            for (Iterator<String> output = BoundedLines.of(process.inputReader(UTF_8), LONGEST_LINE)
                            .iterator();
                    output.hasNext(); ) {
                lines.put(Optional.of(output.next()));
            }
            lines.put(Optional.empty());
        } catch (UncheckedIOException | InterruptedException closed) {
            lines.offer(Optional.empty());
        }
    }
}
