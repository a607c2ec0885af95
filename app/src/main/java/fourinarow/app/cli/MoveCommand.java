package fourinarow.app.cli;

import fourinarow.app.terminal.RulesOption;
import fourinarow.app.terminal.RungName;
import fourinarow.app.terminal.Solvers;
import fourinarow.engine.opponent.Choice;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.solver.Solver;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "move", description = "Prints the computer's move in each position, as \"moves column\".")
final class MoveCommand implements Callable<Integer> {

    @Option(
            names = "--level",
            required = true,
            paramLabel = "L",
            converter = RungName.class,
            description = "easy, medium (or normal), hard or crazy, or a rung of the ladder from 1 to 12.")
    private Rung rung = Rung.PANDA;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same moves. Default: fresh dice for each position.")
    private @Nullable Long seed;

    @Option(
            names = "--effort",
            paramLabel = "N",
            description = "In other games than 7x6, let rungs 9 to 12 think N times as long as in the page."
                    + " Default: ${DEFAULT-VALUE}, about a second a move.")
    private int effort = 1;

    @Mixin
    private RulesOption rulesOption = new RulesOption();

    @Mixin
    private PositionInput input = new PositionInput();

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() {
        Rules rules = input.settleRules(rulesOption);
        if (effort < 1) {
            throw input.wrongUsage("--effort is 1 or more, not " + effort + ".");
        }
        Solver solver = rung.solves() && rules.isClassic() ? Solvers.withBook() : new Solver(1);
        Opponent opponent = new Opponent(solver, Solvers.nodes(rules) * (rules.isClassic() ? 1 : effort));
        PrintWriter out = command.commandLine().getOut();
        return input.forEach((item, game) -> {
            Choice choice = opponent.choose(
                    game, rung, seed == null ? ThreadLocalRandom.current().nextInt() : seed.intValue());
            out.println(game.movesText() + " " + choice.move());
            if (choice.guessed() && rung == Rung.ROBOT) {
                command.commandLine()
                        .getErr()
                        .println("Note: after \"" + game.movesText() + "\", " + choice.move()
                                + " is not proved to be best. A higher --effort looks further.");
            }
        });
    }
}
