package fourinarow.app.match;

import fourinarow.app.terminal.Quote;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * An outside program that plays one game at a time. It reads a position a line, and ends its answer with a move. After a
 * forfeit it starts afresh.
 */
final class Bot implements Mover, AutoCloseable {
    /** Each such game costs everyone else a minute. */
    private static final int MOST_HANGS = 3;

    private final Competitor competitor;
    private final Rules rules;
    private final TimeLimit limit;
    private @Nullable BotProcess process;
    private boolean closed;
    private String lastAnswer = "";
    private long extraMillis;
    private boolean hung;
    private int hangsInARow;

    Bot(Competitor competitor, Rules rules, TimeLimit limit) {
        this.rules = rules;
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
    public Move move(Replay game, int seed) throws Forfeit {
        try {
            lastAnswer = (competitor.hasStarted() ? ask(game) : askFirst(game)).strip();
            return legal(lastAnswer.replaceFirst("(?s).*\\s", ""), game);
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

    private Move legal(String word, Replay game) throws Forfeit {
        Move move = Move.parse(word)
                .filter(Move.all(rules)::contains)
                .orElseThrow(() -> new Forfeit("it answered \"" + Quote.of(lastAnswer)
                        + "\", which does not end in a column from 1 to " + rules.width()
                        + (rules.popOut() ? ", a pop such as p1, or =" : "")
                        + (word.matches("p?-?\\d+") ? "" : " (debugging belongs on standard error)")));
        if (!game.board().canPlay(move)) {
            throw new Forfeit(
                    switch (move.kind()) {
                        case DROP -> "it played column " + move.number() + ", which is full";
                        case POP -> "it popped column " + move.number() + ", where it has no disc at the bottom";
                        case DRAW -> "it took the draw, though the board was not full";
                    });
        }
        return move;
    }

    /** One process at a time tries, so that a bot that cannot start fails only once. */
    private String askFirst(Replay game) throws Forfeit {
        synchronized (competitor) {
            try {
                return ask(game);
            } catch (Forfeit forfeit) {
                if (!competitor.hasStarted() && !isClosed()) {
                    competitor.withdraw("It cannot start. Given "
                            + (game.length() == 0 ? "the empty board, as an empty line" : game.movesText()) + ", "
                            + forfeit.getMessage() + ".");
                }
                throw forfeit;
            }
        }
    }

    private String ask(Replay game) throws Forfeit {
        try {
            boolean fresh = !isRunning();
            BotProcess bot = running();
            bot.send(game.movesText());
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
            process = new BotProcess(competitor.command(), rules);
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
