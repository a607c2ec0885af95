package fourinarow.tools.bench;

import fourinarow.app.terminal.Progress;
import fourinarow.app.terminal.RulesOption;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.solver.BoardSolver;
import fourinarow.engine.solver.Solver;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import java.util.function.ToIntFunction;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "bench",
        description = "Times the solver: no book, one thread, a 64 MB table, the CPU time of the whole process.")
public final class Bench implements Callable<Integer> {
    private static final int TABLE_MB = 64;

    /** The solver that is timed. */
    private record Timed(ToIntFunction<Replay> score, LongSupplier nodes) {
        static Timed of(Rules rules) {
            if (rules.isClassic()) {
                Solver solver = new Solver(TABLE_MB);
                return new Timed(
                        game -> solver.solve(game.classic().orElseThrow().position())
                                .value(),
                        solver::nodes);
            }
            BoardSolver solver = new BoardSolver(rules, TABLE_MB);
            return new Timed(
                    game -> solver.solve(game.board(), Long.MAX_VALUE)
                            .exact()
                            .orElseThrow(() -> new IllegalArgumentException("nobody wins " + game))
                            .score(game.board()),
                    solver::nodes);
        }
    }

    @Mixin
    private RulesOption rulesOption = new RulesOption();

    @Option(
            names = "--file",
            description = "A position a line: its moves, and maybe its score. An empty line is the empty board."
                    + " Default: seeded openings of 8 to 15 discs.")
    private @Nullable Path file;

    @Option(
            names = "--first",
            paramLabel = "N",
            description = "Only the first N positions. Default: all, or 200 openings.")
    private @Nullable Integer first;

    @Option(
            names = "--peer",
            paramLabel = "COMMAND",
            description = "Also time a program that speaks the line protocol.")
    private List<String> peerCommands = List.of();

    @Spec
    private CommandSpec command = CommandSpec.create();

    private boolean agreed = true;

    @Override
    public Integer call() throws IOException {
        Rules rules = rulesOption.orClassic();
        if (file == null && !rules.isClassic()) {
            throw new ParameterException(command.commandLine(), "With --rules, give the positions in a --file.");
        }
        List<Task> tasks = file == null ? Task.openings(first == null ? 200 : first) : Task.read(file, rules);
        List<Peer> peers = new ArrayList<>();
        try {
            for (String peer : peerCommands) {
                peers.add(new Peer(peer));
            }
            run(
                    Timed.of(rules),
                    first == null
                            ? tasks
                            : tasks.stream().limit(Math.max(first, 0)).toList(),
                    peers);
        } finally {
            peers.forEach(Peer::close);
        }
        return agreed ? 0 : 1;
    }

    /** The solvers take turns position by position, so that a change in the machine's load falls on all alike. */
    private void run(Timed solver, List<Task> tasks, List<Peer> peers) throws IOException {
        long signature = 0;
        try (ProgressBar bar = Progress.bar("Positions", tasks.size())) {
            for (Task task : tasks) {
                int score = solver.score().applyAsInt(task.game());
                signature = 31 * signature + solver.nodes().getAsLong();
                task.score().ifPresent(given -> compare(task.game(), score, given, "the file"));
                for (int i = 0; i < peers.size(); i++) {
                    compare(task.game(), score, peers.get(i).score(task.game().movesText()), peerCommands.get(i));
                }
                bar.step();
            }
        }
        double ours = seconds(Peer.cpuTime(ProcessHandle.current()));
        PrintWriter out = command.commandLine().getOut();
        out.printf(
                Locale.ROOT,
                "%d positions, %d nodes, signature %08x%n",
                tasks.size(),
                solver.nodes().getAsLong(),
                (int) signature);
        out.printf(Locale.ROOT, "%8.2f s  four%n", ours);
        for (int i = 0; i < peers.size(); i++) {
            double theirs = seconds(peers.get(i).cpuTime());
            out.printf(
                    Locale.ROOT, "%8.2f s  %s (four takes %.3f of that)%n", theirs, peerCommands.get(i), ours / theirs);
        }
    }

    private void compare(Replay game, int ours, int theirs, String source) {
        if (ours != theirs) {
            agreed = false;
            command.commandLine()
                    .getErr()
                    .println("\"" + game + "\": we say " + ours + ", " + source + " says " + theirs);
        }
    }

    private static double seconds(Duration time) {
        return time.toMillis() / 1000.0;
    }
}
