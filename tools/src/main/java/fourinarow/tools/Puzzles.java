package fourinarow.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.app.terminal.Progress;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.solver.Solver;
import fourinarow.play.puzzle.Catalogue;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Puzzle.Theme;
import fourinarow.play.puzzle.Topic;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "puzzles",
        description =
                "Grades the puzzles again, fills up each set from seeded games of Medium and Hard, and prints their file.")
final class Puzzles implements Runnable {
    /** Between the opening book and here, positions are seldom cheap enough to solve. */
    private static final int FIRST_COSTLY = 8;

    private static final int FIRST_CHEAP = 14;

    /** Puzzles that are alike. */
    private record Kind(Theme theme, List<Topic> topics) {
        static Kind of(Puzzle puzzle) {
            return new Kind(puzzle.theme(), puzzle.theme() == Theme.PLAY_OUT ? puzzle.topics() : List.of());
        }
    }

    /** Three more themes, and the three topics that are played out. */
    private static final int KINDS = Catalogue.THEMES.size() + 6;

    @Option(names = "--each", description = "The least puzzles of each kind. Default: ${DEFAULT-VALUE}.")
    private int each = 30;

    @Option(
            names = "--afresh",
            description = "Leave out the bundled puzzles, whose links and progress then no longer work.")
    private boolean afresh;

    @Spec
    private CommandSpec command = CommandSpec.create();

    private final List<Puzzle> found = new ArrayList<>();
    private final Map<Kind, Integer> counts = new HashMap<>();
    private final Set<Board> taken = new HashSet<>();

    @Override
    public void run() {
        if (!afresh) {
            bundled().puzzles().forEach(this::take);
        }
        Opponent rungs = new Opponent(new Solver(1), 0);
        try (ProgressBar progress = Progress.bar("Puzzles", (long) each * KINDS)) {
            for (int seed = 0; filled() < each * KINDS; seed++) {
                Contender red = Contender.of(seed % 3 == 1 ? Rung.BEAR : Rung.PANDA);
                Contender yellow = Contender.of(seed % 3 == 2 ? Rung.BEAR : Rung.PANDA);
                scarcest(Contender.play(Rules.CLASSIC, red, yellow, rungs, seed))
                        .ifPresent(this::take);
                progress.stepTo(filled());
            }
        }
        Grader grader = new Grader();
        try (ProgressBar progress = Progress.bar("Grading", found.size())) {
            found.replaceAll(puzzle -> {
                progress.step();
                return new Puzzle(
                        puzzle.moves(), puzzle.theme(), grader.grade(puzzle.game(), puzzle.theme()), puzzle.topics());
            });
        }
        found.sort(Comparator.comparing(Puzzle::theme).thenComparing(Puzzle::grade));
        PrintWriter out = command.commandLine().getOut();
        out.print(new Catalogue(found).text());
        out.flush();
    }

    /** One puzzle a game at most, since its positions share their ideas. */
    private Optional<Puzzle> scarcest(Replay game) {
        return IntStream.range(1, game.length())
                .filter(discs -> discs < FIRST_COSTLY || discs >= FIRST_CHEAP)
                .mapToObj(game::first)
                .filter(start -> !taken.contains(start.board()))
                .flatMap(start -> PuzzleMaker.from(start).stream())
                .filter(puzzle -> alike(puzzle) < each)
                .min(Comparator.comparingInt(this::alike));
    }

    private int alike(Puzzle puzzle) {
        return counts.getOrDefault(Kind.of(puzzle), 0);
    }

    private int filled() {
        return counts.values().stream().mapToInt(count -> Math.min(each, count)).sum();
    }

    private void take(Puzzle puzzle) {
        found.add(puzzle);
        counts.merge(Kind.of(puzzle), 1, Integer::sum);
        taken.add(puzzle.game().board());
        taken.add(puzzle.game().board().mirror());
    }

    private static Catalogue bundled() {
        try (InputStream file = Objects.requireNonNull(Catalogue.class.getResourceAsStream(Catalogue.RESOURCE))) {
            return Catalogue.read(new String(file.readAllBytes(), UTF_8));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
