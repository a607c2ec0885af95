package fourinarow.app.match;

import fourinarow.app.terminal.InOrder;
import fourinarow.app.terminal.Solvers;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Solver;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;

/** Has games played side by side, and keeps those that finish before it closes. */
final class Hall implements AutoCloseable {
    /** What one game at a time needs. */
    private record Desk(Map<Competitor, Bot> bots, Solver solver) {
        Mover seat(Competitor competitor) {
            Bot bot = bots.get(competitor);
            Opponent ladder = new Opponent(solver, Long.MAX_VALUE);
            return bot != null
                    ? bot.forNewGame()
                    : (game, dice) -> Column.of(
                            ladder.move(Replay.of(game), competitor.rung().orElseThrow(), dice)
                                    .number());
        }
    }

    private final List<Desk> desks;
    private final Queue<Desk> free;
    private final long seed;
    private final ProgressBar progress;
    private final Map<Integer, Played> finished = new TreeMap<>();
    private volatile boolean closed;

    Hall(List<Competitor> bots, TimeLimit limit, int threads, long seed, ProgressBar progress) {
        Solver solver = Solvers.withBook();
        desks = Stream.generate(() -> new Desk(
                        bots.stream().collect(Collectors.toMap(bot -> bot, bot -> new Bot(bot, limit))),
                        solver.sibling()))
                .limit(threads)
                .toList();
        free = new ConcurrentLinkedQueue<>(desks);
        this.seed = seed;
        this.progress = progress;
    }

    /** Returns when all have been played. {@code judge} has the coach judge each first competitor's moves. */
    void play(Stream<Fixture> fixtures, boolean judge) {
        try (InOrder<Boolean> games = new InOrder<>(desks.size(), done -> progress.step())) {
            fixtures.takeWhile(fixture -> !closed)
                    .forEach(fixture -> games.submit(() -> !closed && fixture.stands() && play(fixture, judge)));
        }
    }

    /** In their order. */
    synchronized List<Played> games() {
        return List.copyOf(finished.values());
    }

    /** Ends the bots. A game that this cuts short is not kept. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            progress.close();
            desks.forEach(desk -> desk.bots.values().forEach(Bot::close));
        }
    }

    private boolean play(Fixture fixture, boolean judge) {
        Desk desk = free.remove();
        int dice = new Dice(1_000_003 * seed + fixture.number()).below(Integer.MAX_VALUE);
        Referee.Ending ending = Referee.play(
                desk.seat(fixture.playing(Side.RED)),
                desk.seat(fixture.playing(Side.YELLOW)),
                fixture.start().given().classic().orElseThrow(),
                dice);
        Played game = new Played(fixture, ending, List.of());
        keep(judge && fixture.stands() ? game.judged(new Coach(desk.solver, Long.MAX_VALUE)) : game);
        return free.add(desk);
    }

    private synchronized void keep(Played game) {
        if (!closed && game.fixture().stands()) {
            finished.put(game.fixture().number(), game);
        }
    }
}
