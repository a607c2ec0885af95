package fourinarow.app.match;

import fourinarow.app.terminal.InOrder;
import fourinarow.app.terminal.Solvers;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.coach.Replayer;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Oracle;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.solver.OpeningBook;
import fourinarow.engine.solver.Solver;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;

/** Has games played side by side, and keeps those that finish before it closes. */
final class Hall implements AutoCloseable {
    /** For one verdict in a game that is not the classic one: a match has thousands of moves, and most are out of reach. */
    private static final long JUDGING_NODES = 100_000;

    /** What one game at a time needs. */
    private record Desk(Map<Competitor, Bot> bots, Rules rules, Oracle oracle) {
        Mover seat(Competitor competitor) {
            Bot bot = bots.get(competitor);
            Opponent ladder = new Opponent(oracle, Solvers.nodes(rules));
            return bot != null
                    ? bot.forNewGame()
                    : (game, dice) -> ladder.move(game, competitor.rung().orElseThrow(), dice);
        }

        Coach coach() {
            return new Coach(oracle, new Replayer(), rules.isClassic() ? Long.MAX_VALUE : JUDGING_NODES);
        }
    }

    private final List<Desk> desks;
    private final Queue<Desk> free;
    private final long seed;
    private final ProgressBar progress;
    private final Map<Integer, Played> finished = new TreeMap<>();
    private volatile boolean closed;

    Hall(List<Competitor> bots, Rules rules, TimeLimit limit, int threads, long seed, ProgressBar progress) {
        Supplier<Oracle> oracles = oracles(rules, threads);
        desks = Stream.generate(() -> new Desk(
                        bots.stream().collect(Collectors.toMap(bot -> bot, bot -> new Bot(bot, rules, limit))),
                        rules,
                        oracles.get()))
                .limit(threads)
                .toList();
        free = new ConcurrentLinkedQueue<>(desks);
        this.seed = seed;
        this.progress = progress;
    }

    /** The desks of a classic match share one table, and those of any other divide its memory. */
    private static Supplier<Oracle> oracles(Rules rules, int desks) {
        if (!rules.isClassic()) {
            return () -> new Oracle(Math.max(1, Solvers.tableMb() / desks), OpeningBook.EMPTY);
        }
        Solver solver = Solvers.withBook();
        return () -> new Oracle(solver.sibling());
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
                fixture.start().given(),
                dice);
        Played game = new Played(fixture, ending, List.of());
        keep(judge && fixture.stands() ? game.judged(desk.coach()) : game);
        return free.add(desk);
    }

    private synchronized void keep(Played game) {
        if (!closed && game.fixture().stands()) {
            finished.put(game.fixture().number(), game);
        }
    }
}
