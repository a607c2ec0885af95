package fourinarow.tools.book;

import fourinarow.app.terminal.Progress;
import fourinarow.engine.game.Position;
import fourinarow.engine.search.BookIndex;
import fourinarow.engine.search.Bounds;
import fourinarow.engine.search.Search;
import fourinarow.engine.search.TranspositionTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import me.tongfei.progressbar.ProgressBar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "book",
        description = "Works out an opening book. It saves as it goes, and run again it goes on where it stopped.",
        showDefaultValues = true)
public final class Book implements Callable<Integer> {
    private static final int TASKS_A_CHECKPOINT = 1000;
    private static final int MAX_DISCS = 12;
    /** Proofs that turn up further beyond the last layer are too seldom met again to earn their bytes. */
    private static final int KEPT_BEYOND = 3;
    /** A browser's, so that what is costly here is costly there. */
    private static final int GAME_TABLE_MB = 32;

    @Parameters(paramLabel = "FILE", description = "The book to make, or to go on with.")
    private Path file = Path.of("book.bin");

    @Option(names = "--discs", description = "Score every position of up to this many discs.")
    private int discs = 8;

    @Option(names = "--games", description = "Then rehearse this many of Crazy's openings, and keep the costly proofs.")
    private int games = 40_000;

    @Option(names = "--threads", description = "Threads, which share the table.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--table-mb", description = "The larger, the more work neighbouring positions share.")
    private int tableMb = 1024;

    @Spec
    private CommandSpec command = CommandSpec.create();

    private final LongAdder nodes = new LongAdder();

    @Override
    public Integer call() throws IOException {
        if (discs < 0 || discs > MAX_DISCS || games < 0 || threads < 1) {
            throw new ParameterException(
                    command.commandLine(), "Give 0 to " + MAX_DISCS + " discs, 0 games or more, and a thread or more.");
        }
        Draft draft = new Draft(file);
        scoreLayers(draft);
        Function<BookIndex, Supplier<Search>> cold = book -> {
            TranspositionTable table = TranspositionTable.ofMegabytes(GAME_TABLE_MB);
            return () -> new Search(table, book, draft.keeper(Rehearsal.DISCS));
        };
        run("Games", games, draft, cold, Rehearsal::play);
        command.commandLine().getOut().println(draft.save().size() + " positions, after " + nodes + " nodes");
        return 0;
    }

    /** The last layer is all the work: each earlier one finds its children in the book. */
    private void scoreLayers(Draft draft) throws IOException {
        TranspositionTable table = TranspositionTable.ofMegabytes(tableMb);
        Function<BookIndex, Supplier<Search>> warm =
                book -> () -> new Search(table, book, draft.keeper(discs + KEPT_BEYOND));
        List<List<Position>> layers = Layers.upTo(discs);
        for (int layer = discs; layer >= 0; layer--) {
            List<Position> left = layers.get(layer).stream()
                    .filter(position -> !draft.hasScore(position.discs(position.toMove()), position.occupied()))
                    .toList();
            run(layer + " discs", left.size(), draft, warm, (search, i) -> score(search, left.get(i), draft));
        }
    }

    private static void score(Search search, Position position, Draft draft) {
        long mover = position.discs(position.toMove());
        draft.add(mover, position.occupied(), Bounds.exactly(search.score(mover, position.occupied(), 0)));
    }

    /** Shares numbered tasks among the threads, in stretches. Each begins with a checkpoint, and searches that know it. */
    private void run(
            String name,
            int tasks,
            Draft draft,
            Function<BookIndex, Supplier<Search>> searchesFor,
            ObjIntConsumer<Search> task)
            throws IOException {
        try (ProgressBar bar = Progress.bar(name, tasks)) {
            for (int from = 0; from < tasks; from += TASKS_A_CHECKPOINT) {
                Supplier<Search> searches = searchesFor.apply(draft.save());
                AtomicInteger next = new AtomicInteger(from);
                int end = Math.min(from + TASKS_A_CHECKPOINT, tasks);
                onEachThread(() -> {
                    Search search = searches.get();
                    for (int i = next.getAndIncrement(); i < end; i = next.getAndIncrement()) {
                        task.accept(search, i);
                        bar.step();
                    }
                    nodes.add(search.nodes());
                });
            }
        }
    }

    private void onEachThread(Runnable work) {
        Stream.generate(() -> CompletableFuture.runAsync(work, job -> new Thread(job).start()))
                .limit(threads)
                .toList()
                .forEach(CompletableFuture::join);
    }
}
