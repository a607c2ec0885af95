package fourinarow.tools.repertoire;

import static java.nio.charset.StandardCharsets.UTF_8;

import fourinarow.app.terminal.Progress;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import fourinarow.play.course.Repertoire;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "repertoire", description = "Works out Red's answer to every best defence, and prints its file.")
public final class RepertoireCommand implements Runnable {
    private static final int TABLE_MB = 256;

    /** A position with Red to move, and how often Crazy's dice lead to it by these moves. */
    private record Reached(Replay game, double chance) {}

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Option(names = "--purposes", description = "Print the file of reasons for the bundled repertoire's moves instead.")
    private boolean purposes;

    @Override
    public void run() {
        Solver solver = new Solver(TABLE_MB, BundledBook.load());
        if (purposes) {
            PurposeFile.lines(bundled(), solver).forEach(command.commandLine().getOut()::println);
        } else {
            printMoves(solver);
        }
    }

    private static Repertoire bundled() {
        try (InputStream file = Repertoire.class.getResourceAsStream(Repertoire.RESOURCE)) {
            return new Repertoire(new String(file.readAllBytes(), UTF_8));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** The likeliest positions come first. A mirror image or a transposition of an earlier one is left out. */
    private void printMoves(Solver solver) {
        Set<Board> printed = new HashSet<>();
        PriorityQueue<Reached> open = new PriorityQueue<>(Comparator.comparingDouble(Reached::chance)
                .reversed()
                .thenComparing(reached -> reached.game().toString()));
        open.add(new Reached(Replay.NEW, 1));
        try (ProgressBar progress = Progress.bar("Positions", -1)) {
            SmallestTree tree = new SmallestTree(solver, progress::step);
            while (!open.isEmpty()) {
                Reached next = open.remove();
                Board position = next.game.board();
                if (!printed.contains(position.mirror()) && printed.add(position)) {
                    Optional<Move> move = tree.move(next.game);
                    command.commandLine()
                            .getOut()
                            .println(next.game + " "
                                    + move.map(column -> "" + column.number()).orElse(Repertoire.PLAN));
                    move.map(next.game::play).ifPresent(moved -> open.addAll(replies(moved, next.chance, tree)));
                }
            }
        }
    }

    private static List<Reached> replies(Replay moved, double chance, SmallestTree tree) {
        List<Move> replies = tree.bestReplies(moved);
        boolean symmetric = moved.board().equals(moved.board().mirror());
        return replies.stream()
                .map(reply -> new Reached(
                        moved.play(reply),
                        chance / replies.size() * (symmetric && reply.column() != Repertoire.MIDDLE ? 2 : 1)))
                .toList();
    }
}
