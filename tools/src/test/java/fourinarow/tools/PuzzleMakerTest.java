package fourinarow.tools;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.rules.Replay;
import fourinarow.play.puzzle.Catalogue;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Topic;
import java.util.List;
import org.junit.jupiter.api.Test;

class PuzzleMakerTest {
    @Test
    void theCommandPrintsAFileWithEveryTheme() {
        String file =
                String.join("\n", DevRun.of("puzzles", "--each=1", "--afresh").out());
        assertThat(Catalogue.read(file).puzzles()).map(Puzzle::theme).containsAll(Catalogue.THEMES);
        assertThat(Catalogue.read(file).puzzles()).flatMap(Puzzle::topics).contains(Topic.values());
    }

    @Test
    void aTowerToBlockIsAPuzzleAndTwoThreatsCannotBeBlocked() {
        assertThat(PuzzleMaker.from(Replay.of("12121")))
                .contains(new Puzzle("12121", Puzzle.Theme.MISSED_BLOCK, 1, List.of(Topic.THREATS)));
        assertThat(PuzzleMaker.from(Replay.of("44553"))).isEmpty();
    }
}
