package fourinarow.app.match;

import fourinarow.app.terminal.Quote;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * An outside program that plays one game at a time. It reads a position a line, and ends its answer with a column. After a
 * forfeit it starts afresh.
 */
final class Bot implements Mover, AutoCloseable {
    /** Each such game costs everyone else a minute. */
    private static final int MOST_HANGS = 3;

    private final Competitor competitor;
    private final TimeLimit limit;
    private @Nullable BotProcess process;
    private boolean closed;
    private String lastAnswer = "";
    private long extraMillis;
    private boolean hung;
    private int hangsInARow;

    Bot(Competitor competitor, TimeLimit limit) {
        this.competitor = competitor;
        this.limit = limit;
    }

    /** With a full bank of extra time. */
    Mover forNewGame() {
        extraMillis = limit.extraMillis();
        hangsInARow = hung ? hangsInARow : 0;
        hung = false;
        return this;
    }

    @Override
    public Column move(Game game, int seed) throws Forfeit {
        try {
            lastAnswer = (competitor.hasStarted() ? ask(game) : askFirst(game)).strip();
            String word = lastAnswer.replaceFirst("(?s).*\\s", "");
            if (!word.matches("[1-7]")) {
                throw new Forfeit(
                        "it answered \"" + Quote.of(lastAnswer) + "\", which does not end in a column from 1 to 7"
                                + (word.matches("-?\\d+") ? "" : " (debugging belongs on standard error)"));
            } else if (!game.position().canPlay(Column.of(Integer.parseInt(word)))) {
                throw new Forfeit("it played column " + word + ", which is full");
            }
            return Column.of(Integer.parseInt(word));
        } catch (Forfeit forfeit) {
            stop();
            throw forfeit;
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        stop();
    }

    /** One process at a time tries, so that a bot that cannot start fails only once. */
    private String askFirst(Game game) throws Forfeit {
        synchronized (competitor) {
            try {
                return ask(game);
            } catch (Forfeit forfeit) {
                if (!competitor.hasStarted() && !isClosed()) {
                    competitor.withdraw("It cannot start. Given "
                            + (game.length() == 0 ? "the empty board, as an empty line" : game) + ", "
                            + forfeit.getMessage() + ".");
                }
                throw forfeit;
            }
        }
    }

    private String ask(Game game) throws Forfeit {
        try {
            boolean fresh = !isRunning();
            BotProcess bot = running();
            bot.send(game.toString());
            long free = limit.moveMillis() + (fresh ? (long) TimeLimit.START_MILLIS : 0);
            Optional<String> inTime = bot.receive(free);
            String answer = inTime.isPresent() ? inTime.get() : awaitLate(bot);
            competitor.noteAnswer();
            if (fresh) {
                bot.rememberFamily();
            }
            return answer;
        } catch (IOException ended) {
            throw new Forfeit("it ended without an answer");
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new Forfeit("the match was stopped");
        }
    }

    private String awaitLate(BotProcess bot) throws IOException, InterruptedException, Forfeit {
        if (!competitor.hasStarted()) {
            competitor.say("It has not answered yet. Does it flush its output after each line?");
        }
        long from = System.nanoTime();
        Optional<String> answer = bot.receive(extraMillis);
        hung = answer.isEmpty() && extraMillis > 0 && extraMillis == limit.extraMillis();
        if (hung && ++hangsInARow == MOST_HANGS) {
            competitor.withdraw("It hangs, and plays no more. In " + MOST_HANGS
                    + " games in a row, one move used up all its extra time (--extra-ms).");
        }
        extraMillis -= TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - from);
        return answer.orElseThrow(() -> new Forfeit(limit.overrun()));
    }

    private synchronized boolean isRunning() {
        return process != null;
    }

    private synchronized boolean isClosed() {
        return closed;
    }

    /** A line that nobody asked for must not be taken for the next answer. */
    private synchronized BotProcess running() throws IOException {
        if (closed || competitor.withdrawal().isPresent()) {
            throw new IOException("it plays no more");
        } else if (process == null) {
            process = new BotProcess(competitor.command());
        } else {
            process.dropWaiting().ifPresent(this::noteSurplus);
        }
        return process;
    }

    private synchronized void stop() {
        if (process != null) {
            process.dropWaiting().ifPresent(this::noteSurplus);
            process.close();
            process = null;
        }
    }

    private void noteSurplus(String line) {
        competitor.noteSurplus(Quote.of(lastAnswer), Quote.of(line));
    }
}
