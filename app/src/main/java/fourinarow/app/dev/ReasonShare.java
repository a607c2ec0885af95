package fourinarow.app.dev;

import fourinarow.engine.ask.Reason;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Game;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import fourinarow.play.save.Names;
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

    @Option(names = "--from", description = "The first move of each game to look at. Default: ${DEFAULT-VALUE}.")
    private int from = 1;

    @Spec
    private CommandSpec command = CommandSpec.create();

    /** One for each mistake or blunder. */
    private final List<Optional<Reason>> reasons = new ArrayList<>();

    @Override
    public void run() {
        Solver solver = new Solver(TABLE_MB, BundledBook.load());
        Coach coach = new Coach(solver, Long.MAX_VALUE);
        try (ProgressBar progress = Progress.bar("Games", games)) {
            for (int seed = 0; seed < games; seed++) {
                review(Player.play(Player.MEDIUM, Player.MEDIUM, new Opponent(solver, 0), seed), coach);
                progress.step();
            }
        }
        PrintWriter out = command.commandLine().getOut();
        out.println("| Reason | Mistakes and blunders | Share |");
        out.println("|---|---|---|");
        for (Reason.Idea idea : Reason.Idea.values()) {
            out.println(row(Names.of(idea), reason -> reason.map(Reason::idea).equals(Optional.of(idea))));
        }
        out.println(row("any", Optional::isPresent));
        out.println(row("none", Optional::isEmpty));
    }

    private void review(Game game, Coach coach) {
        for (int length = game.length(); length >= Math.max(1, from); length--) {
            Game part = game.first(length);
            if (!coach.judge(part).orElseThrow().verdict().keepsResult()) {
                reasons.add(coach.explain(part).orElseThrow().reason());
            }
        }
    }

    private String row(String name, Predicate<Optional<Reason>> test) {
        long count = reasons.stream().filter(test).count();
        return String.format(Locale.ROOT, "| %s | %d | %.1f%% |", name, count, 100.0 * count / reasons.size());
    }
}
