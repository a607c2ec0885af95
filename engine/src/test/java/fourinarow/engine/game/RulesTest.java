package fourinarow.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    @Test
    void theDistinctPositionsAfterEachDiscAreThoseOfOeisA212693() {
        List<Integer> counts = new ArrayList<>(List.of(1));
        Set<Position> layer = Set.of(Position.EMPTY);
        while (counts.size() <= 8) {
            layer = layer.stream()
                    .flatMap(position -> position.legalMoves().stream().map(position::play))
                    .collect(Collectors.toSet());
            counts.add(layer.size());
        }
        assertThat(counts).containsExactly(1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275);
    }

    @Test
    void theBitboardsAgreeWithANaiveBoard() {
        for (Game game : RandomGames.finished(300)) {
            NaiveBoard naive = new NaiveBoard();
            Position position = Position.EMPTY;
            for (Column column : game.moves()) {
                assertThat(naive.winningCells()).isEmpty();
                naive.drop(column, position.toMove());
                position = position.play(column);
                assertThat(position.threats(Side.RED)).isEqualTo(naive.threats(Side.RED));
                assertThat(position.threats(Side.YELLOW)).isEqualTo(naive.threats(Side.YELLOW));
            }
            for (Cell cell : Cell.ALL) {
                assertThat(position.at(cell).orElse(null)).isEqualTo(naive.at(cell));
            }
            Set<Cell> marked = new HashSet<>();
            position.winningLines().forEach(line -> marked.addAll(line.cells()));
            assertThat(marked).isEqualTo(naive.winningCells());
            assertThat(position.outcome().orElseThrow() == Outcome.DRAW).isEqualTo(marked.isEmpty());
        }
    }

    @Test
    void mirroredMovesMakeTheMirroredPosition() {
        for (Game game : RandomGames.finished(100)) {
            Game mirrored = Game.NEW;
            for (Column column : game.moves()) {
                mirrored = mirrored.play(Column.of(8 - column.number()));
            }
            assertThat(mirrored.position()).isEqualTo(game.position().mirror());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "211131416572345677654327654322345677654321, YELLOW_WINS, a3-a6",
        "552215242245113737724313473314165745766666, DRAW, ''",
        "76654554144, RED_WINS, d4-g1",
        "7171717, RED_WINS, g1-g4",
        "112244553, RED_WINS, a1-e1",
        "33646121217221, YELLOW_WINS, a1-a4 a4-d1",
    })
    void aGameEndsWithEachOfItsLinesOnceAtFullLength(String moves, Outcome outcome, String lines) {
        Position end = Game.of(moves).position();
        assertThat(end.outcome()).contains(outcome);
        assertThat(end.winningLines().stream()
                        .map(line -> line.first() + "-" + line.last())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(lines);
    }

    @Test
    void redMovesFirstAndDiscsFallToTheLowestFreeCell() {
        assertThat(Game.of("4453").position()).hasToString("""
                .......
                .......
                .......
                .......
                ...Y...
                ..YRR..
                """);
    }

    @Test
    void nobodyPlaysOnAfterAWin() {
        assertThat(Game.of("1212121").position().legalMoves()).isEmpty();
        assertThat(Game.parse("12121212")).isEmpty();
    }

    @Test
    void aFullColumnCannotBePlayed() {
        Position position = Game.of("444444").position();
        assertThat(position.legalMoves()).hasSize(6).doesNotContain(Column.D);
        assertThat(position.toMove()).isEqualTo(Side.RED);
        assertThatIllegalArgumentException().isThrownBy(() -> position.play(Column.D));
    }

    @Test
    void aDistanceCountsTheWinnersDiscsWithTheWinningOne() {
        assertThat(new Score(18).distance(Game.of("4455").position())).isEqualTo(2);
        assertThat(new Score(-18).distance(Game.of("44553").position())).isEqualTo(1);
        assertThat(new Score(-18).outcome(Game.of("44553").position())).isEqualTo(Outcome.RED_WINS);
    }
}
