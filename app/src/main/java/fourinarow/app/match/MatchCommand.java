package fourinarow.app.match;

import fourinarow.app.terminal.InOrder;
import fourinarow.app.terminal.Progress;
import fourinarow.app.terminal.RungName;
import fourinarow.app.terminal.Solvers;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.solver.Solver;
import fourinarow.play.game.Start;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "match",
        description =
                "Referees an outside program against a level, a rung or another program, and reports how it played.")
public final class MatchCommand implements Callable<Integer> {
    private static final int MOST_THREADS = 64;
    /** On the way to its place on the ladder, a bot plays this many games before its opponent is chosen again. */
    private static final int GAMES_A_ROUND = 10;

    /** What one game at a time needs. */
    private record Seating(List<Bot> bots, Solver solver) {}

    @Option(
            names = "--bot",
            required = true,
            paramLabel = "COMMAND",
            description =
                    "It reads a position a line, as \"four move\" does, and ends its answer with the column. Give it twice for two bots.")
    private List<String> commands = new ArrayList<>();

    @Option(
            names = "--against",
            paramLabel = "L",
            converter = RungName.class,
            description = "A level, or a rung from 1 to 12. Default: find the bot's place on the ladder.")
    private @Nullable Rung against;

    @Option(names = "--games", paramLabel = "N", description = "Colours alternate. Default: ${DEFAULT-VALUE}.")
    private int games = 100;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same dice. Default: random.")
    private long seed = ThreadLocalRandom.current().nextInt();

    @Option(names = "--openings", description = "Start from varied drawn positions, each played once in each colour.")
    private boolean openings;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Games at a time, each with bots of its own. Default: ${DEFAULT-VALUE}.")
    private int threads = 1;

    @Option(
            names = "--move-ms",
            paramLabel = "N",
            description = "The time for an answer; a bot's first gets 10 s more. Default: ${DEFAULT-VALUE}.")
    private int moveMillis = 2000;

    @Option(names = "--json", description = "Print the report as one object.")
    private boolean json;

    @Option(
            names = "--save",
            paramLabel = "F",
            description = "Write the games to this file, one a line, for \"four review --file\".")
    private @Nullable Path save;

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() throws IOException {
        if (commands.size() + (against == null ? 0 : 1) > 2) {
            throw new ParameterException(command.commandLine(), "Give one opponent: --against, or a second --bot.");
        } else if (games < 1 || moveMillis < 1 || threads < 1 || threads > MOST_THREADS) {
            throw new ParameterException(
                    command.commandLine(),
                    "--games and --move-ms are at least 1, and --threads is from 1 to " + MOST_THREADS + ".");
        }
        Solver solver = Solvers.withBook();
        List<Seating> seatings = Stream.generate(() -> new Seating(
                        commands.stream().map(line -> new Bot(line, moveMillis)).toList(), solver.sibling()))
                .limit(threads)
                .toList();
        Runnable endBots = () -> seatings.forEach(seating -> seating.bots.forEach(Bot::close));
        Runtime.getRuntime().addShutdownHook(new Thread(endBots));
        // Opened first, so that a bad name costs no match.
        try (Writer saved = save == null ? Writer.nullWriter() : Files.newBufferedWriter(save)) {
            List<Played> played = playAll(new ConcurrentLinkedQueue<>(seatings));
            for (Played game : played) {
                saved.write(game.ending().game() + "\n");
            }
            if (json) {
                command.commandLine().getOut().println(new MatchReport(played).json());
            } else {
                new MatchReport(played).print(command.commandLine().getOut());
            }
        } finally {
            endBots.run();
        }
        return 0;
    }

    private List<Played> playAll(Queue<Seating> free) {
        List<Played> played = new ArrayList<>();
        boolean placing = against == null && commands.size() == 1;
        try (ProgressBar progress = Progress.bar("Games", games)) {
            while (played.size() < games) {
                Optional<Rung> rung = placing ? Optional.of(nextRung(played)) : Optional.ofNullable(against);
                int first = played.size();
                try (InOrder<Played> round = new InOrder<>(threads, game -> {
                    played.add(game);
                    progress.step();
                })) {
                    IntStream.range(first, placing ? Math.min(games, first + GAMES_A_ROUND) : games)
                            .forEach(number -> round.submit(() -> play(number, rung, free)));
                }
            }
        }
        return played;
    }

    /** The one nearest to the bot so far, but after nothing but wins or losses at most three rungs on. */
    private static Rung nextRung(List<Played> played) {
        if (played.isEmpty()) {
            return Rung.PANDA;
        }
        int last = played.get(played.size() - 1).rung().orElseThrow().ordinal();
        return Rung.values()[
                Math.max(
                        last - 3,
                        Math.min(last + 3, Estimate.of(played).nearestRung().ordinal()))];
    }

    private Played play(int number, Optional<Rung> rung, Queue<Seating> free) {
        Seating seating = free.remove();
        Mover bot = seating.bots.get(0);
        Opponent ladder = new Opponent(seating.solver, Long.MAX_VALUE);
        Mover other =
                rung.isPresent() ? (game, dice) -> ladder.move(game.position(), rung.get(), dice) : seating.bots.get(1);
        Side side = Side.toMoveAfter(number);
        Game start = openings ? drawnOpening(new Dice(31 * seed + number / 2), seating.solver) : Game.NEW;
        int dice = new Dice(1_000_003 * seed + number).below(Integer.MAX_VALUE);
        Referee.Ending ending =
                side == Side.RED ? Referee.play(bot, other, start, dice) : Referee.play(other, bot, start, dice);
        Played played = Played.judged(ending, side, rung, new Start(start), new Coach(seating.solver, Long.MAX_VALUE));
        free.add(seating);
        return played;
    }

    /** Two to four discs that the solver proves drawn. */
    private static Game drawnOpening(Dice dice, Solver solver) {
        while (true) {
            Game game = Game.NEW;
            for (int discs = 2 + dice.below(3); discs > 0; discs--) {
                game = game.play(dice.pick(Column.ALL));
            }
            if (solver.solve(game.position()).sign() == 0) {
                return game;
            }
        }
    }
}
