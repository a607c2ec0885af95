package fourinarow.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.RandomGames;
import fourinarow.engine.game.Score;
import fourinarow.engine.search.Bounds;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** The book that we ship. {@code -Dbook.sample=N} solves more of it afresh. */
class BookTest {
    private static final OpeningBook BOOK = BundledBook.load();
    private static final int SAMPLE = Integer.getInteger("book.sample", 25);

    @Test
    void everyPositionOfUpToEightDiscsIsThereAndAgreesWithItsChildren() {
        Set<Position> layer = Set.of(Position.EMPTY);
        for (int discs = 0; discs < 8; discs++) {
            Set<Position> next = new HashSet<>();
            for (Position position : layer) {
                List<Position> children =
                        position.legalMoves().stream().map(position::play).toList();
                Score best = Collections.max(children.stream()
                        .map(child -> child.isOver()
                                ? Score.winAtOnce(position)
                                : BOOK.score(child).orElseThrow().negate())
                        .toList());
                assertThat(BOOK.score(position)).contains(best);
                children.stream().filter(child -> !child.isOver()).forEach(next::add);
            }
            layer = next;
        }
    }

    @Test
    void redWinsOnlyByStartingInTheMiddleAndTheSolverNeedsNoSearchToSaySo() {
        assertThat(new Solver(1, BOOK)
                        .solveColumns(Position.EMPTY, 0)
                        .orElseThrow()
                        .values())
                .map(Score::value)
                .containsExactly(-2, -1, 0, 1, 0, -1, -2);
        assertThat(new Solver(1, BOOK).bestColumn(Position.EMPTY, Column.ALL, 0))
                .contains(Column.D);
    }

    @Test
    void aSeededSampleOfScoresIsSolvedAfresh() {
        Solver withoutBook = new Solver(32);
        assertThat(RandomGames.positions(SAMPLE))
                .filteredOn(position -> position.discCount() == 8)
                .isNotEmpty()
                .allSatisfy(position -> assertThat(BOOK.score(position)).contains(withoutBook.solve(position)));
    }

    @Test
    void aSeededSampleOfLaterBoundsIsProvedAfresh() {
        Solver withoutBook = new Solver(32);
        assertThat(RandomGames.positions(20 * SAMPLE).stream()
                        .filter(position -> position.discCount() > 8 && bounds(position) != Bounds.NONE)
                        .limit(SAMPLE))
                .hasSize(SAMPLE)
                .allSatisfy(position -> {
                    Score lower = new Score(Bounds.lower(bounds(position)));
                    Score beyond = new Score(Bounds.upper(bounds(position)) + 1);
                    assertThat(withoutBook.reaches(position, lower, Long.MAX_VALUE))
                            .contains(true);
                    assertThat(withoutBook.reaches(position, beyond, Long.MAX_VALUE))
                            .contains(false);
                });
    }

    @Test
    void itIsAtMost500KilobytesCompressed() throws IOException {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (InputStream file = BundledBook.class.getResourceAsStream("book.bin");
                GZIPOutputStream gzip = new GZIPOutputStream(compressed)) {
            file.transferTo(gzip);
        }
        assertThat(compressed.size()).isLessThanOrEqualTo(500_000);
    }

    private static int bounds(Position position) {
        return BOOK.index().bounds(position.discs(position.toMove()), position.occupied());
    }
}
