package fourinarow.app.dev;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.oracle.Oracle;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import java.io.PrintWriter;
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
    private List<Player> players = List.of(
            Player.EASY, Player.RANDOM,
            Player.EASY, Player.CAREFUL,
            Player.MEDIUM, Player.EASY,
            Player.HARD, Player.MEDIUM,
            Player.CRAZY, Player.HARD);

    @Option(names = "--games", description = "Games in each colour. Default: ${DEFAULT-VALUE}.")
    private int games = 200;

    @Option(names = "--budget", description = "Crazy's nodes for a move. Default: ${DEFAULT-VALUE}.")
    private long budget = Oracle.DEFAULT_BUDGET;

    @Option(names = "--check", description = "Count the first player's moves that fall short of the exact score.")
    private boolean check;

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public void run() {
        if (players.size() % 2 != 0 || games < 1) {
            throw new ParameterException(command.commandLine(), "Give players in pairs, and at least one game.");
        }
        PrintWriter out = command.commandLine().getOut();
        out.println("| Player | Against | As red (W-D-L) | As yellow | Score |" + (check ? " Not best |" : ""));
        out.println("|---|---|---|---|---|" + (check ? "---|" : ""));
        for (int i = 0; i < players.size(); i += 2) {
            out.println(match(players.get(i), players.get(i + 1)));
        }
    }

    private String match(Player player, Player other) {
        Opponent levels = new Opponent(new Solver(TABLE_MB, BundledBook.load()), budget);
        // A table of its own, so that checking a move does not make the next one cheaper.
        Solver referee = new Solver(check ? TABLE_MB : 1, BundledBook.load());
        Tally asRed = new Tally(Side.RED);
        Tally asYellow = new Tally(Side.YELLOW);
        int slips = 0;
        try (ProgressBar progress = Progress.bar(name(player) + " v " + name(other), games)) {
            for (int round = 0; round < games; round++) {
                Game first = asRed.add(Player.play(player, other, levels, 2 * round));
                Game second = asYellow.add(Player.play(other, player, levels, 2 * round + 1));
                slips += check ? slips(first, Side.RED, referee) + slips(second, Side.YELLOW, referee) : 0;
                progress.step();
            }
        }
        double percent = 100 * (asRed.points() + asYellow.points()) / (2 * games);
        String row = String.format(
                Locale.ROOT, "| %s | %s | %s | %s | %.1f%% |", name(player), name(other), asRed, asYellow, percent);
        return check ? row + " " + slips + " |" : row;
    }

    private static int slips(Game game, Side side, Solver referee) {
        int slips = 0;
        for (int move = side.ordinal(); move < game.length(); move += 2) {
            Position before = game.first(move).position();
            slips += referee.solve(before, game.move(move)).equals(referee.solve(before)) ? 0 : 1;
        }
        return slips;
    }

    private static String name(Player player) {
        return player.name().toLowerCase(Locale.ROOT);
    }

    private static final class Tally {
        private final Side side;
        private int wins;
        private int draws;
        private int losses;

        Tally(Side side) {
            this.side = side;
        }

        Game add(Game game) {
            Side winner = game.position().outcome().orElseThrow().winner().orElse(null);
            wins += winner == side ? 1 : 0;
            draws += winner == null ? 1 : 0;
            losses += winner == side.other() ? 1 : 0;
            return game;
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
