package fourinarow.app.dev;

import fourinarow.app.terminal.Progress;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.solver.Solver;
import fourinarow.play.puzzle.Catalogue;
import fourinarow.play.puzzle.Puzzle;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "puzzles", description = "Finds puzzles in seeded games of Medium and Hard, and prints their file.")
final class Puzzles implements Runnable {
    /** Earlier positions are seldom cheap enough to solve. */
    private static final int FEWEST_DISCS = 14;

    @Option(names = "--each", description = "Puzzles of each theme. Default: ${DEFAULT-VALUE}.")
    private int each = 90;

    @Spec
    private CommandSpec command = CommandSpec.create();

    private final List<Puzzle> found = new ArrayList<>();
    private final Set<Position> taken = new HashSet<>();

    @Override
    public void run() {
        if (each < 1) {
            throw new ParameterException(command.commandLine(), "--each must be at least 1.");
        }
        Opponent levels = new Opponent(new Solver(1), 0);
        int wanted = each * Catalogue.THEMES.size();
        try (ProgressBar progress = Progress.bar("Puzzles", wanted)) {
            for (int seed = 0; found.size() < wanted; seed++) {
                Contender red = seed % 3 == 1 ? Contender.of(Rung.BEAR) : Contender.of(Rung.PANDA);
                Contender yellow = seed % 3 == 2 ? Contender.of(Rung.BEAR) : Contender.of(Rung.PANDA);
                scarcest(Contender.play(red, yellow, levels, seed)).ifPresent(this::take);
                progress.stepTo(found.size());
            }
        }
        found.sort(Comparator.comparing(Puzzle::theme).thenComparing(Puzzle::grade));
        PrintWriter out = command.commandLine().getOut();
        out.print(new Catalogue(found).text());
        out.flush();
    }

    /** One puzzle a game at most, since its positions share their ideas. */
    private Optional<Puzzle> scarcest(Game game) {
        return IntStream.range(FEWEST_DISCS, game.length())
                .mapToObj(game::first)
                .filter(start -> !taken.contains(start.position()))
                .flatMap(start -> PuzzleMaker.from(start).stream())
                .filter(this::isWanted)
                .min(Comparator.comparingLong(this::alike));
    }

    /** The very easy ones are by far the commonest, and may fill only half of a theme. */
    private boolean isWanted(Puzzle puzzle) {
        long veryEasy = found.stream()
                .filter(other -> other.theme() == puzzle.theme() && other.grade() == 1)
                .count();
        return alike(puzzle) < each && (puzzle.grade() > 1 || 2 * veryEasy < each);
    }

    private long alike(Puzzle puzzle) {
        return found.stream().filter(other -> other.theme() == puzzle.theme()).count();
    }

    private void take(Puzzle puzzle) {
        found.add(puzzle);
        taken.add(puzzle.game().position());
        taken.add(puzzle.game().position().mirror());
    }
}
