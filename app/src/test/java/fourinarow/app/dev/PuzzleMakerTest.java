package fourinarow.app.dev;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.cli.Run;
import fourinarow.engine.game.Game;
import fourinarow.play.puzzle.Catalogue;
import fourinarow.play.puzzle.Puzzle;
import org.junit.jupiter.api.Test;

class PuzzleMakerTest {
    @Test
    void theCommandPrintsAFileWithEveryTheme() {
        String file = String.join("\n", Run.of("dev", "puzzles", "--each=1").out());
        assertThat(Catalogue.read(file).puzzles()).map(Puzzle::theme).isEqualTo(Catalogue.THEMES);
    }

    @Test
    void aWinOrABlockInOneIsNoPuzzle() {
        assertThat(PuzzleMaker.from(Game.of("554665544224426237"))).isEmpty();
        assertThat(PuzzleMaker.from(Game.of("12121"))).isEmpty();
    }
}
