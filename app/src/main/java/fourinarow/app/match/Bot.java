package fourinarow.app.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.app.input.BoundedLines;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** An outside program, which reads a position a line and ends its answer with a column. After a forfeit it starts afresh. */
final class Bot implements Mover, AutoCloseable {
    private static final int START_MILLIS = 10_000;
    private static final int LONGEST_ANSWER = 1000;
    private static final int LONGEST_QUOTE = 40;

    /** A process, and its lines so far. An empty one is the end of its output. */
    private record Running(Process process, BlockingQueue<Optional<String>> answers, Thread listener) {}

    private final String command;
    private final int moveMillis;
    private volatile @Nullable Running running;

    Bot(String command, int moveMillis) {
        this.command = command;
        this.moveMillis = moveMillis;
    }

    @Override
    public Column move(Game game, int seed) throws Forfeit {
        try {
            String answer = ask(game).strip();
            String word = answer.replaceFirst("(?s).*\\s", "");
            if (!word.matches("[1-7]")) {
                throw new Forfeit("it answered \"" + quoted(answer) + "\", which does not end in a column from 1 to 7");
            } else if (!game.position().canPlay(Column.of(Integer.parseInt(word)))) {
                throw new Forfeit("it played column " + word + ", which is full");
            }
            return Column.of(Integer.parseInt(word));
        } catch (Forfeit forfeit) {
            close();
            throw forfeit;
        }
    }

    /** Ends the program, and all that it has started. */
    @Override
    public void close() {
        Running ended = running;
        running = null;
        if (ended != null) {
            List<ProcessHandle> family = ended.process.descendants().toList();
            ended.process.destroyForcibly();
            family.forEach(ProcessHandle::destroyForcibly);
            ended.listener.interrupt();
        }
    }

    private String ask(Game game) throws Forfeit {
        Running bot = running;
        int millis = moveMillis + (bot == null ? START_MILLIS : 0);
        try {
            bot = bot == null ? start() : bot;
            running = bot;
            // A line that nobody asked for must not be taken for this answer.
            bot.answers.removeIf(line -> millis == moveMillis && line.isPresent());
            bot.process.getOutputStream().write((game + "\n").getBytes(UTF_8));
            bot.process.getOutputStream().flush();
            Optional<String> answer = bot.answers.poll(millis, TimeUnit.MILLISECONDS);
            if (answer == null) {
                throw new Forfeit("it gave no answer within " + millis + " ms (does it flush its output?)");
            }
            return answer.orElseThrow(() -> new IOException("no more output"));
        } catch (IOException ended) {
            throw new Forfeit("it ended without an answer");
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new Forfeit("the match was stopped");
        }
    }

    private Running start() throws IOException {
        List<String> shell = File.separatorChar == '\\' ? List.of("cmd", "/c", command) : List.of("sh", "-c", command);
        Process process = new ProcessBuilder(shell)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        BlockingQueue<Optional<String>> answers = new ArrayBlockingQueue<>(Position.CELLS);
        Thread listener = new Thread(() -> listen(process, answers));
        listener.setDaemon(true);
        listener.start();
        return new Running(process, answers, listener);
    }

    private static void listen(Process process, BlockingQueue<Optional<String>> answers) {
        try {
            for (Iterator<String> lines = BoundedLines.of(process.inputReader(UTF_8), LONGEST_ANSWER)
                            .iterator();
                    lines.hasNext(); ) {
                answers.put(Optional.of(lines.next()));
            }
            answers.put(Optional.empty());
        } catch (UncheckedIOException | InterruptedException closed) {
            answers.offer(Optional.empty());
        }
    }

    private static String quoted(String answer) {
        return answer.substring(0, Math.min(LONGEST_QUOTE, answer.length())).replaceAll("\\p{Cntrl}", "?");
    }
}
