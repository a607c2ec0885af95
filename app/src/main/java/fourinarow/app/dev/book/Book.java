package fourinarow.app.dev.book;

import fourinarow.app.dev.Progress;
import fourinarow.engine.game.Position;
import fourinarow.engine.search.BookIndex;
import fourinarow.engine.search.Bounds;
import fourinarow.engine.search.PositionRank;
import fourinarow.engine.search.Search;
import fourinarow.engine.search.TranspositionTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ObjIntConsumer;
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
    private static final int POSITIONS_A_CHECKPOINT = 1000;
    private static final int GAMES_A_CHECKPOINT = 200;
    /** A browser's, so that what is costly here is costly there. */
    private static final int GAME_TABLE_MB = 32;

    @Parameters(paramLabel = "FILE", description = "The book to make, or to go on with.")
    private Path file = Path.of("book.bin");

    @Option(names = "--discs", description = "Score every position of up to this many discs.")
    private int discs = 8;

    @Option(names = "--games", description = "Then rehearse this many of Crazy's openings, and keep the costly proofs.")
    private int games = 20_000;

    @Option(names = "--threads", description = "Threads, which share the table.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--table-mb", description = "The larger, the more work neighbouring positions share.")
    private int tableMb = 1024;

    @Spec
    private CommandSpec command = CommandSpec.create();

    private final LongAdder nodes = new LongAdder();

    @Override
    public Integer call() throws IOException {
        if (discs < 0 || discs > PositionRank.MAX_DISCS || games < 0 || threads < 1) {
            throw new ParameterException(command.commandLine(), "Give 0 to 16 discs, 0 games or more, and a thread.");
        }
        Draft draft = new Draft(file);
        scoreLayers(draft);
        rehearse(draft);
        command.commandLine().getOut().println(draft.save().size() + " positions, after " + nodes + " nodes");
        return 0;
    }

    /** The last layer is all the work: each earlier one finds its children in the book. */
    private void scoreLayers(Draft draft) throws IOException {
        TranspositionTable table = TranspositionTable.ofMegabytes(tableMb);
        List<List<Position>> layers = Layers.upTo(discs);
        for (int layer = discs; layer >= 0; layer--) {
            List<Position> positions = layers.get(layer);
            try (ProgressBar bar = Progress.bar(layer + " discs", positions.size())) {
                for (int from = 0; from < positions.size(); from += POSITIONS_A_CHECKPOINT) {
                    int to = Math.min(from + POSITIONS_A_CHECKPOINT, positions.size());
                    share(draft, table, bar, from, to, (search, i) -> score(search, positions.get(i), draft));
                }
            }
        }
    }

    private static void score(Search search, Position position, Draft draft) {
        long mover = position.discs(position.toMove());
        if (!draft.hasScore(mover, position.occupied())) {
            draft.add(mover, position.occupied(), Bounds.exactly(search.score(mover, position.occupied(), 0)));
        }
    }

    private void rehearse(Draft draft) throws IOException {
        try (ProgressBar bar = Progress.bar("Games", games)) {
            for (int from = 0; from < games; from += GAMES_A_CHECKPOINT) {
                int to = Math.min(from + GAMES_A_CHECKPOINT, games);
                share(draft, TranspositionTable.ofMegabytes(GAME_TABLE_MB), bar, from, to, Rehearsal::play);
            }
        }
    }

    /** Saves a checkpoint, and shares a stretch of numbered tasks among the threads. */
    private void share(
            Draft draft, TranspositionTable table, ProgressBar bar, int from, int to, ObjIntConsumer<Search> task)
            throws IOException {
        BookIndex book = draft.save();
        AtomicInteger next = new AtomicInteger(from);
        Runnable worker = () -> {
            Search search = new Search(table, book, draft);
            for (int i = next.getAndIncrement(); i < to; i = next.getAndIncrement()) {
                task.accept(search, i);
                bar.step();
            }
            nodes.add(search.nodes());
        };
        CompletableFuture.allOf(Stream.generate(
                                () -> CompletableFuture.runAsync(worker, job -> new Thread(job).start()))
                        .limit(threads)
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }
}
