package fourinarow.app.cli;

import fourinarow.app.terminal.RungName;
import fourinarow.app.terminal.Solvers;
import fourinarow.engine.game.Column;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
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

    @Mixin
    private PositionInput input = new PositionInput();

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() {
        Solver solver = rung.solves() ? Solvers.withBook() : new Solver(1);
        Opponent opponent = new Opponent(solver, Long.MAX_VALUE);
        PrintWriter out = command.commandLine().getOut();
        return input.forEach((item, game) -> {
            Column column = opponent.move(
                    game.classic().orElseThrow().position(),
                    rung,
                    seed == null ? ThreadLocalRandom.current().nextInt() : seed.intValue());
            out.println(game + " " + column.number());
        });
    }
}
