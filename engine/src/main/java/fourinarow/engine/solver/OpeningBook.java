package fourinarow.engine.solver;

import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.search.ScoreIndex;
import fourinarow.engine.search.Search;
import java.util.Optional;

/** Exact scores of early positions, worked out beforehand. Immutable. {@link BundledBook} has the one that we ship. */
public final class OpeningBook {
    /** Knows nothing. */
    public static final OpeningBook EMPTY = new OpeningBook(ScoreIndex.EMPTY);

    private final ScoreIndex index;

    private OpeningBook(ScoreIndex index) {
        this.index = index;
    }

    /** The book in a file's bytes; empty if they are cut short, damaged or something else. */
    public static Optional<OpeningBook> read(byte[] file) {
        return ScoreIndex.read(file).map(OpeningBook::new);
    }

    /** The score of a position, if the book has it. */
    public Optional<Score> score(Position position) {
        int score = index.score(position.discs(position.toMove()), position.occupied());
        return score == Search.UNKNOWN ? Optional.empty() : Optional.of(new Score(score));
    }

    /** The number of positions, counting a mirror pair once. */
    public int size() {
        return index.size();
    }

    ScoreIndex index() {
        return index;
    }
}
