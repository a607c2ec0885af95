package fourinarow.tools.book;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Position;
import fourinarow.engine.search.BookIndex;
import fourinarow.engine.search.PositionRank;
import fourinarow.tools.DevRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookCommandTest {
    private static final Path COMMITTED = Path.of("../engine/src/main/resources/fourinarow/engine/solver/book.bin");

    @TempDir
    Path folder;

    @Test
    void aLayerHasOneOfEachMirrorPair() {
        // OEIS A212693; no game can be over before the seventh disc.
        assertThat(Layers.upTo(6))
                .map(layer -> layer.stream()
                        .mapToInt(position -> position.equals(position.mirror()) ? 1 : 2)
                        .sum())
                .containsExactly(1, 7, 49, 238, 1120, 4263, 16422);
    }

    @Test
    void aRunThatWasStoppedIsTakenUpWhereItStopped() throws IOException {
        SortedMap<Integer, Integer> whole = read(COMMITTED);
        SortedMap<Integer, Integer> part = read(COMMITTED);
        List<List<Position>> layers = Layers.upTo(8);
        layers.subList(0, 4).forEach(layer -> layer.forEach(position -> part.remove(rank(position))));
        part.remove(rank(layers.get(8).get(50_000)));
        Path file = Files.write(folder.resolve("book.bin"), BookIndex.write(part));

        assertThat(DevRun.of("book", "--table-mb", "8", "--games", "2", file.toString())
                        .status())
                .isZero();

        SortedMap<Integer, Integer> resumed = read(file);
        assertThat(layers.stream().flatMap(List::stream).map(BookCommandTest::rank))
                .allMatch(rank -> whole.get(rank).equals(resumed.get(rank)));
    }

    @Test
    void anotherKindOfFileIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("notes.txt"), "my notes");
        assertThat(DevRun.of("book", file.toString()).err())
                .containsExactly("four: " + file + " is not a book, or is damaged");
        assertThat(file).hasContent("my notes");
    }

    private static SortedMap<Integer, Integer> read(Path file) throws IOException {
        return BookIndex.read(Files.readAllBytes(file)).orElseThrow().toMap();
    }

    private static int rank(Position position) {
        return PositionRank.of(position.discs(position.toMove()), position.occupied());
    }
}
