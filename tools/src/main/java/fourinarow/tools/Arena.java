package fourinarow.tools;

import fourinarow.app.terminal.Progress;
import fourinarow.app.terminal.RulesOption;
import fourinarow.engine.advice.Verdict;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Oracle;
import fourinarow.engine.opponent.Perfection;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.OpeningBook;
import fourinarow.engine.worker.Answerer;
import fourinarow.play.Slugs;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
            converter = Contender.Name.class,
            description =
                    "Pairs of rungs, levels, random or careful. Default: each rung and the one below, with the ratings that fit.")
    private List<Contender> players = new ArrayList<>();

    @Option(names = "--games", description = "Games in each colour. Default: ${DEFAULT-VALUE}.")
    private int games = 200;

    @Option(names = "--budget", description = "Crazy's nodes for a move. Default: ${DEFAULT-VALUE}.")
    private long budget = Answerer.DEFAULT_BUDGET;

    @Option(names = "--check", description = "Judge every move of the first player against the exact score.")
    private boolean check;

    @Mixin
    private RulesOption rulesOption = new RulesOption();

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public void run() {
        if (players.size() % 2 != 0 || games < 1) {
            throw new ParameterException(command.commandLine(), "Give players in pairs, and at least one game.");
        }
        if (check && Perfection.of(rulesOption.orClassic()) != Perfection.FROM_THE_START) {
            throw new ParameterException(
                    command.commandLine(), "--check needs a game that can be solved from the start.");
        }
        OpeningBook book = BundledBook.load();
        PrintWriter out = command.commandLine().getOut();
        out.println("| Player | Against | As red (W-D-L) | As yellow | Score |"
                + (check ? " Moves | Inexact | Gave up the result |" : ""));
        out.println("|---|---|---|---|---|" + (check ? "---|---|---|" : ""));
        for (int i = 0; i < players.size(); i += 2) {
            match(players.get(i), players.get(i + 1), book, out);
        }
        if (players.isEmpty()) {
            fitLadder(book, out);
        }
    }

    /** Where each plays only its neighbours, the likeliest ratings are those that give each match its very score. */
    private void fitLadder(OpeningBook book, PrintWriter out) {
        Rung[] rungs = Rung.values();
        double[] ratings = new double[rungs.length];
        for (int i = 1; i < rungs.length; i++) {
            double score = match(Contender.of(rungs[i]), Contender.of(rungs[i - 1]), book, out);
            ratings[i] = ratings[i - 1] + 400 * Math.log10(score / (1 - score));
        }
        out.println();
        for (Rung rung : rungs) {
            double rating = Rung.PANDA.rating() + ratings[rung.ordinal()] - ratings[Rung.PANDA.ordinal()];
            out.println(Slugs.of(rung) + " " + 10 * Math.round(rating / 10));
        }
    }

    /** Prints a row, and returns the player's share of the points. */
    private double match(Contender player, Contender other, OpeningBook book, PrintWriter out) {
        boolean solves = check || player.solves() || other.solves();
        Standing asRed = new Standing(Side.RED);
        Standing asYellow = new Standing(Side.YELLOW);
        List<Verdict> verdicts = new ArrayList<>();
        try (ProgressBar progress = Progress.bar(player.name() + " v " + other.name(), 2L * games)) {
            for (int seed = 0; seed < 2 * games; seed++) {
                // An empty table for each game, as on a first visit. The check uses it only once the game is over.
                Oracle oracle = new Oracle(solves ? TABLE_MB : 1, book);
                Opponent levels = new Opponent(oracle, budget);
                Standing standing = seed % 2 == 0 ? asRed : asYellow;
                Replay game = standing == asRed
                        ? Contender.play(rulesOption.orClassic(), player, other, levels, seed)
                        : Contender.play(rulesOption.orClassic(), other, player, levels, seed);
                standing.add(game);
                if (check) {
                    verdicts.addAll(judge(game, standing.side, oracle));
                }
                progress.step();
            }
        }
        double percent = 100 * (asRed.points() + asYellow.points()) / (2 * games);
        String row = String.format(
                Locale.ROOT, "| %s | %s | %s | %s | %.1f%% |", player.name(), other.name(), asRed, asYellow, percent);
        out.println(check ? row + counts(verdicts) : row);
        return percent / 100;
    }

    private static List<Verdict> judge(Replay game, Side side, Oracle oracle) {
        List<Verdict> verdicts = new ArrayList<>();
        for (int move = side.ordinal(); move < game.length(); move += 2) {
            Replay before = game.first(move);
            oracle.within(Long.MAX_VALUE);
            verdicts.add(Verdict.of(
                    oracle.forecast(before).orElseThrow(),
                    oracle.forecast(before, game.move(move)).orElseThrow()));
        }
        return verdicts;
    }

    private static String counts(List<Verdict> verdicts) {
        long errors =
                verdicts.stream().filter(verdict -> !verdict.keepsResult()).count();
        return " " + verdicts.size() + " | " + Collections.frequency(verdicts, Verdict.INEXACT) + " | " + errors + " |";
    }

    private static final class Standing {
        private final Side side;
        private int wins;
        private int draws;
        private int losses;

        Standing(Side side) {
            this.side = side;
        }

        void add(Replay game) {
            Side winner = game.board().outcome().orElseThrow().winner().orElse(null);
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
