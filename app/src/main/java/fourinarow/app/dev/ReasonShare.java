package fourinarow.app.dev;

import fourinarow.app.terminal.Progress;
import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Game;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import fourinarow.play.Slugs;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "reasons", description = "Counts the reasons given for mistakes and blunders in Medium's own games.")
final class ReasonShare implements Runnable {
    private static final int TABLE_MB = 64;

    @Option(names = "--games", description = "Default: ${DEFAULT-VALUE}.")
    private int games = 200;

    @Option(names = "--nodes", description = "The budget of one explanation, as in the page. Default: none.")
    private long nodes = Long.MAX_VALUE;

    @Spec
    private CommandSpec command = CommandSpec.create();

    /** One for each mistake or blunder. */
    private final List<Optional<Reason>> reasons = new ArrayList<>();

    @Override
    public void run() {
        Solver solver = new Solver(TABLE_MB, BundledBook.load());
        try (ProgressBar progress = Progress.bar("Games", games)) {
            for (int seed = 0; seed < games; seed++) {
                review(Contender.play(Contender.MEDIUM, Contender.MEDIUM, new Opponent(solver, 0), seed), solver);
                progress.step();
            }
        }
        PrintWriter out = command.commandLine().getOut();
        out.println("| Reason | Mistakes and blunders | Share |");
        out.println("|---|---|---|");
        for (Reason.Idea idea : Reason.Idea.values()) {
            out.println(row(Slugs.of(idea), reason -> reason.map(Reason::idea).equals(Optional.of(idea))));
        }
        out.println(row("any", Optional::isPresent));
        out.println(row("none", Optional::isEmpty));
    }

    private void review(Game game, Solver solver) {
        for (int length = game.length(); length >= 1; length--) {
            Game part = game.first(length);
            if (!new Coach(solver, Long.MAX_VALUE)
                    .judge(part)
                    .orElseThrow()
                    .verdict()
                    .keepsResult()) {
                reasons.add(new Coach(solver, nodes).explain(part).flatMap(Explanation::reason));
            }
        }
    }

    private String row(String name, Predicate<Optional<Reason>> test) {
        long count = reasons.stream().filter(test).count();
        return String.format(Locale.ROOT, "| %s | %d | %.1f%% |", name, count, 100.0 * count / reasons.size());
    }
}
