package fourinarow.app.cli;

import fourinarow.app.terminal.BatchProgress;
import fourinarow.app.terminal.InOrder;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.OpeningBook;
import fourinarow.engine.solver.Solver;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "solve",
        description = {
            "Prints the exact score of each position, as \"moves score\".",
            "A score is for the side to move: 0 is a draw, n > 0 a win with n - 1 of the winner's 21 discs to spare,"
                    + " and a loss is negative likewise."
        })
final class SolveCommand implements Callable<Integer> {
    private static final int MAX_THREADS = 256;

    @Option(names = "-w", description = "Weak and quicker: only 1 for a win, 0 for a draw or -1 for a loss.")
    private boolean weak;

    @Option(names = "-a", description = "All seven columns' scores, with -1000 for a full column.")
    private boolean allColumns;

    @Option(names = "--json", description = "Print an object a line, which also says who wins and how soon.")
    private boolean json;

    @Option(
            names = "--csv",
            description = "Print a row for each one read: its columns, the answer, and the cause if there is none.")
    private boolean csv;

    @Option(names = "-b", paramLabel = "FILE", hidden = true)
    private @Nullable String otherBook;

    @Option(names = "--no-book", description = "Search every position, without the opening book.")
    private boolean noBook;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Solve N positions at a time. The answers keep their order. Default: ${DEFAULT-VALUE}.")
    private int threads = 1;

    @Option(
            names = "--table-mb",
            paramLabel = "N",
            description = "Memory for what has been proved so far, from 1 to 8192 MB. Default: ${DEFAULT-VALUE}.")
    private int tableMb = 64;

    @Mixin
    private PositionInput input = new PositionInput();

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() {
        if (threads < 1 || threads > MAX_THREADS) {
            throw wrongUsage("--threads is from 1 to " + MAX_THREADS + ", not " + threads + ".");
        }
        if (csv && json) {
            throw wrongUsage("Give --csv or --json, not both.");
        }
        if (otherBook != null) {
            command.commandLine()
                    .getErr()
                    .println("Note: " + otherBook + " is not read. This solver uses its own book.");
        }
        SolutionTable table = new SolutionTable(input.heading(), allColumns);
        ThreadLocal<Solver> solvers = ThreadLocal.withInitial(solver()::sibling);
        PrintWriter out = command.commandLine().getOut();
        try (BatchProgress progress = new BatchProgress("Solving", input.count());
                InOrder<String> answers = new InOrder<>(threads, line -> progress.step(() -> out.println(line)))) {
            if (csv) {
                out.println(table.heading());
                input.onRefusal((item, cause) -> answers.submit(() -> table.refused(item, cause)));
            }
            return input.forEach((item, game) -> answers.submit(() -> {
                Solution solution = Solution.of(game, solvers.get(), weak, allColumns);
                return csv ? table.answered(item, solution) : json ? solution.json() : solution.line();
            }));
        }
    }

    private Solver solver() {
        try {
            return new Solver(tableMb, noBook ? OpeningBook.EMPTY : BundledBook.load());
        } catch (IllegalArgumentException e) {
            throw wrongUsage("--table-mb: " + e.getMessage() + ".");
        } catch (OutOfMemoryError e) {
            throw wrongUsage("Java has no room for a table of " + tableMb + " MB. Ask for less, or allow it more:"
                    + " JDK_JAVA_OPTIONS=-Xmx" + (2 * tableMb + 64) + "m");
        }
    }

    private ParameterException wrongUsage(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
