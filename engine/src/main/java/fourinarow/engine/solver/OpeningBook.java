package fourinarow.engine.solver;

import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.search.BookIndex;
import fourinarow.engine.search.Bounds;
import java.util.Optional;

/** Scores of early positions, and bounds on costly later ones, worked out beforehand. Immutable. {@link BundledBook} has the one that we ship. */
public final class OpeningBook {
    /** Knows nothing. */
    public static final OpeningBook EMPTY = new OpeningBook(BookIndex.EMPTY);

    private final BookIndex index;

    private OpeningBook(BookIndex index) {
        this.index = index;
    }

    /** The book in a file's bytes; empty if they are cut short, damaged or something else. */
    public static Optional<OpeningBook> read(byte[] file) {
        return BookIndex.read(file).map(OpeningBook::new);
    }

    /** The score of a position, if the book has it exactly. */
    public Optional<Score> score(Position position) {
        int bounds = index.bounds(position.discs(position.toMove()), position.occupied());
        return Bounds.isExact(bounds) ? Optional.of(new Score(Bounds.lower(bounds))) : Optional.empty();
    }

    /** The number of positions, counting a mirror pair once. */
    public int size() {
        return index.size();
    }

    BookIndex index() {
        return index;
    }
}
