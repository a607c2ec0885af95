package fourinarow.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.RandomGames;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;

/** The table and the book's index: keys are exact, and what goes in comes out. */
class StoresTest {
    private static final List<Position> POSITIONS = RandomGames.positions(2000);
    private static final List<Position> EARLY = POSITIONS.stream()
            .filter(position -> position.discCount() <= PositionRank.MAX_DISCS)
            .toList();

    @Test
    void onlyMirrorImagesShareAHash() {
        assertOnlyMirrorsShare(POSITIONS, StoresTest::hash);
    }

    @Test
    void onlyMirrorImagesShareARank() {
        assertOnlyMirrorsShare(EARLY, StoresTest::rank);
        assertThat(EARLY).allMatch(position -> PositionRank.discs(rank(position)) == position.discCount());
    }

    @Test
    void anOverfullTableForgetsButNeverConfuses() {
        TranspositionTable table = TranspositionTable.forNodes(1);
        POSITIONS.forEach(position -> table.store(hash(position), madeUpBounds(position), 1));
        assertThat(POSITIONS)
                .filteredOn(position -> Bounds.both(table.bounds(hash(position)), Bounds.NONE) != Bounds.NONE)
                .hasSizeGreaterThan(1000)
                .allMatch(position -> Bounds.both(table.bounds(hash(position)), Bounds.NONE) == madeUpBounds(position));
    }

    @Test
    void aCostlyEntryOutlivesCheapOnesAndGathersBothBounds() {
        TranspositionTable table = TranspositionTable.forNodes(1);
        long costly = Bits.BOTTOM;
        table.store(costly, Bounds.atLeast(-3), 1_000_000);
        POSITIONS.forEach(position -> table.store(hash(position), Bounds.exactly(0), 10));
        table.store(costly, Bounds.atMost(5), 1);
        assertThat(Bounds.lower(table.bounds(costly))).isEqualTo(-3);
        assertThat(Bounds.upper(table.bounds(costly))).isEqualTo(5);
    }

    @Test
    void aBookReadsBackAsWritten() {
        SortedMap<Integer, Integer> written = new TreeMap<>();
        EARLY.forEach(position -> written.put(rank(position), madeUpBounds(position)));
        BookIndex book = BookIndex.read(BookIndex.write(written)).orElseThrow();
        assertThat(book.toMap()).isEqualTo(written);
        for (Position position : POSITIONS) {
            assertThat(book.bounds(position.discs(position.toMove()), position.occupied()))
                    .isEqualTo(position.discCount() <= PositionRank.MAX_DISCS ? madeUpBounds(position) : Bounds.NONE);
        }
    }

    @Test
    void aBookThatIsCutShortOrHasABitFlippedIsRefused() {
        byte[] file = BookIndex.write(new TreeMap<>(Map.of(0, Bounds.exactly(1), 70_000, Bounds.atMost(-2))));
        assertThat(BookIndex.read(file)).isPresent();
        for (int bit = 0; bit < 8 * file.length; bit++) {
            byte[] damaged = file.clone();
            damaged[bit / 8] ^= (byte) (1 << (bit % 8));
            assertThat(BookIndex.read(damaged)).isEmpty();
            assertThat(BookIndex.read(Arrays.copyOf(file, bit / 8))).isEmpty();
        }
    }

    private static void assertOnlyMirrorsShare(List<Position> positions, ToLongFunction<Position> key) {
        Map<Long, Position> seen = new HashMap<>();
        for (Position position : positions) {
            assertThat(key.applyAsLong(position.mirror())).isEqualTo(key.applyAsLong(position));
            assertThat(seen.computeIfAbsent(key.applyAsLong(position), unused -> position))
                    .isIn(position, position.mirror());
        }
    }

    private static int madeUpBounds(Position position) {
        int score = (int) (hash(position) % 43) - 21;
        return List.of(Bounds.exactly(score), Bounds.atLeast(score), Bounds.atMost(score))
                .get((int) (hash(position) % 3));
    }

    private static long hash(Position position) {
        return TranspositionTable.hash(position.discs(position.toMove()), position.occupied());
    }

    private static int rank(Position position) {
        return PositionRank.of(position.discs(position.toMove()), position.occupied());
    }
}
