package fourinarow.app.dev;

import fourinarow.app.terminal.Progress;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.OpeningBook;
import fourinarow.engine.solver.Solver;
import fourinarow.engine.worker.Answerer;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "arena", description = "Plays seeded matches, alternating colours, and prints a table.")
final class Arena implements Runnable {
    private static final int TABLE_MB = 32;

    @Parameters(
            paramLabel = "PLAYER OPPONENT",
            description = "Pairs of: random, careful, easy, medium, hard, crazy. Default: the ladder of levels.")
    private List<Contender> players = List.of(
            Contender.EASY, Contender.RANDOM,
            Contender.EASY, Contender.CAREFUL,
            Contender.MEDIUM, Contender.EASY,
            Contender.HARD, Contender.MEDIUM,
            Contender.CRAZY, Contender.HARD);

    @Option(names = "--games", description = "Games in each colour. Default: ${DEFAULT-VALUE}.")
    private int games = 200;

    @Option(names = "--budget", description = "Crazy's nodes for a move. Default: ${DEFAULT-VALUE}.")
    private long budget = Answerer.DEFAULT_BUDGET;

    @Option(names = "--check", description = "Judge every move of the first player against the exact score.")
    private boolean check;

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public void run() {
        if (players.size() % 2 != 0 || games < 1) {
            throw new ParameterException(command.commandLine(), "Give players in pairs, and at least one game.");
        }
        OpeningBook book = BundledBook.load();
        PrintWriter out = command.commandLine().getOut();
        out.println("| Player | Against | As red (W-D-L) | As yellow | Score |"
                + (check ? " Moves | Inexact | Gave up the result |" : ""));
        out.println("|---|---|---|---|---|" + (check ? "---|---|---|" : ""));
        for (int i = 0; i < players.size(); i += 2) {
            out.println(match(players.get(i), players.get(i + 1), book));
        }
    }

    private String match(Contender player, Contender other, OpeningBook book) {
        boolean solves = check || player == Contender.CRAZY || other == Contender.CRAZY;
        Standing asRed = new Standing(Side.RED);
        Standing asYellow = new Standing(Side.YELLOW);
        List<Verdict> verdicts = new ArrayList<>();
        try (ProgressBar progress = Progress.bar(name(player) + " v " + name(other), 2L * games)) {
            for (int seed = 0; seed < 2 * games; seed++) {
                // An empty table for each game, as on a first visit. The check uses it only once the game is over.
                Solver solver = new Solver(solves ? TABLE_MB : 1, book);
                Opponent levels = new Opponent(solver, budget);
                Standing standing = seed % 2 == 0 ? asRed : asYellow;
                Game game = standing == asRed
                        ? Contender.play(player, other, levels, seed)
                        : Contender.play(other, player, levels, seed);
                standing.add(game);
                if (check) {
                    verdicts.addAll(judge(game, standing.side, solver));
                }
                progress.step();
            }
        }
        double percent = 100 * (asRed.points() + asYellow.points()) / (2 * games);
        String row = String.format(
                Locale.ROOT, "| %s | %s | %s | %s | %.1f%% |", name(player), name(other), asRed, asYellow, percent);
        return check ? row + counts(verdicts) : row;
    }

    private static List<Verdict> judge(Game game, Side side, Solver solver) {
        List<Verdict> verdicts = new ArrayList<>();
        for (int move = side.ordinal(); move < game.length(); move += 2) {
            Position before = game.first(move).position();
            verdicts.add(Verdict.of(solver.solve(before), solver.solve(before, game.move(move))));
        }
        return verdicts;
    }

    private static String counts(List<Verdict> verdicts) {
        long errors =
                verdicts.stream().filter(verdict -> !verdict.keepsResult()).count();
        return " " + verdicts.size() + " | " + Collections.frequency(verdicts, Verdict.INEXACT) + " | " + errors + " |";
    }

    private static String name(Contender player) {
        return player.name().toLowerCase(Locale.ROOT);
    }

    private static final class Standing {
        private final Side side;
        private int wins;
        private int draws;
        private int losses;

        Standing(Side side) {
            this.side = side;
        }

        void add(Game game) {
            Side winner = game.position().outcome().orElseThrow().winner().orElse(null);
            wins += winner == side ? 1 : 0;
            draws += winner == null ? 1 : 0;
            losses += winner == side.other() ? 1 : 0;
        }

        double points() {
            return wins + draws / 2.0;
        }

        @Override
        public String toString() {
            return wins + "-" + draws + "-" + losses;
        }
    }
}
