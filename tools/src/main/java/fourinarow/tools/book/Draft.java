package fourinarow.tools.book;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import fourinarow.engine.search.BookIndex;
import fourinarow.engine.search.Bounds;
import fourinarow.engine.search.PositionRank;
import fourinarow.engine.search.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** A book in the making, which any thread may add to. Its file is a whole book at all times, and so is the checkpoint. */
final class Draft {
    /** A proof of this many nodes is worth the two or three bytes that it takes to keep. */
    private static final int COSTLY = 50_000;

    private final Path file;
    private final Map<Integer, Integer> boundsByRank = new ConcurrentHashMap<>();

    /** Goes on from the file, if there is one. */
    Draft(Path file) throws IOException {
        this.file = file;
        if (Files.exists(file)) {
            boundsByRank.putAll(BookIndex.read(Files.readAllBytes(file))
                    .orElseThrow(() -> new IOException(file + " is not a book, or is damaged"))
                    .toMap());
        }
    }

    boolean hasScore(long mover, long occupied) {
        return Bounds.isExact(boundsByRank.getOrDefault(PositionRank.of(mover, occupied), Bounds.NONE));
    }

    void add(long mover, long occupied, int bounds) {
        boundsByRank.merge(PositionRank.of(mover, occupied), bounds, Bounds::both);
    }

    /** Adds the costly proofs of positions with up to so many discs. */
    Search.Observer keeper(int maxDiscs) {
        return (mover, occupied, target, bound, nodes) -> {
            if (nodes >= COSTLY && Long.bitCount(occupied) <= maxDiscs) {
                add(mover, occupied, Bounds.proved(bound, target));
            }
        };
    }

    /** Replaces the file in one step, and returns what it now holds. */
    BookIndex save() throws IOException {
        byte[] bytes = BookIndex.write(new TreeMap<>(boundsByRank));
        Path fresh = file.resolveSibling(file.getFileName() + ".new");
        Files.move(Files.write(fresh, bytes), file, ATOMIC_MOVE);
        return BookIndex.read(bytes).orElseThrow();
    }
}
