package fourinarow.app.cli;

import fourinarow.app.input.Item;
import fourinarow.app.terminal.BatchProgress;
import fourinarow.app.terminal.InOrder;
import fourinarow.app.terminal.RulesOption;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.solver.BoardSolver;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.OpeningBook;
import fourinarow.engine.solver.Solver;
import java.io.PrintWriter;
import java.time.Duration;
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
            "A score is for the side to move: 0 is a draw, n > 0 a win with n - 1 of the winner's discs to spare,"
                    + " and a loss is negative likewise. In Pop Out it is the winner's number of moves to the win."
        })
final class SolveCommand implements Callable<Integer> {
    private static final int MAX_THREADS = 256;
    /** The exit status when all was read, but not all proved. */
    private static final int UNPROVED = 3;

    @Mixin
    private RulesOption rulesOption = new RulesOption();

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "In other games than 7x6, give up on a position after N seconds, and print ? for its score."
                    + " 0 is no limit. Default: ${DEFAULT-VALUE}.")
    private int seconds = 60;

    @Option(names = "-w", description = "Weak and quicker: only 1 for a win, 0 for a draw or -1 for a loss.")
    private boolean weak;

    @Option(
            names = "-a",
            description = "Each column's score, with -1000 for a full one. In Pop Out the pops and the draw follow.")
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

    private volatile boolean unproved;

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
        if (seconds < 0) {
            throw wrongUsage("--seconds is 0 or more, not " + seconds + ".");
        }
        Rules rules = input.settleRules(rulesOption);
        SolutionTable table = new SolutionTable(input.heading(), rules, allColumns);
        PrintWriter out = command.commandLine().getOut();
        int status;
        try (BatchProgress progress = new BatchProgress("Solving", input.count());
                InOrder<Runnable> answers = new InOrder<>(threads, progress::step)) {
            ThreadLocal<Solving> solvers = ThreadLocal.withInitial(solving(rules, progress)::sibling);
            if (csv) {
                out.println(table.heading());
                input.onRefusal((item, cause) -> answers.submit(() -> () -> out.println(table.refused(item, cause))));
            }
            status = input.forEach((item, game) -> answers.submit(() -> {
                Solution solution = solvers.get().solve(game, weak, allColumns);
                return () -> print(item, solution, table);
            }));
        }
        return status == 0 && unproved ? UNPROVED : status;
    }

    private void print(Item item, Solution solution, SolutionTable table) {
        command.commandLine()
                .getOut()
                .println(
                        csv
                                ? table.answered(item, solution)
                                : json ? new SolutionJson(solution).line() : solution.line());
        if (!solution.isProved()) {
            unproved = true;
            command.commandLine()
                    .getErr()
                    .println(input.place(item) + ": Not proved. " + solution.doubts() + " "
                            + (solution.game().rules().popOut()
                                    ? "--seconds allows more time, but a draw by endless play is never proved."
                                    : "--seconds allows more time, and --table-mb more memory."));
        }
    }

    private Solving solving(Rules rules, BatchProgress progress) {
        try {
            return rules.isClassic()
                    ? new ClassicSolving(new Solver(tableMb, noBook ? OpeningBook.EMPTY : BundledBook.load()))
                    : new LimitedSolving(new BoardSolver(rules, tableMb), Duration.ofSeconds(seconds), progress::tell);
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
