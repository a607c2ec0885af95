package fourinarow.play.study;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.SetUp;
import fourinarow.play.messages.English;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacingTest {
    /** The rows that are given are the lowest. */
    private static SetUp discs(String game, String rows) {
        Rules rules = Rules.of(game);
        String above = (".".repeat(rules.width()) + "/").repeat(rules.height() - rows.split("/", -1).length);
        return Placing.read(rules, above + rows).orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
  7x6     | R....../.......                 | The disc at a2 has nothing under it.
  7x6     | RR.....                         | Red has 2 discs and Yellow has 0.
  7x6     | YYY..../RRRR...                 | Red already has four in a row
  7x6     | R....../Y......                 | Red goes first, so the bottom row must have a red disc.
  7x6     | R....../Y....../Y....../R...... | Yellow moved last, so a yellow disc must be on top
  7x6     | Y....../R....../R....../YR....Y |
  7x6     | Y....../Y....../R....../R...... | Taking turns cannot stack the discs this way
  8x7     | R......./Y.......               |
  8x7     | YY......                        | Red has 0 discs and Yellow has 2.
  7x6-pop | YY.....                         |
  7x6-pop | YYYY...                         | Yellow already has four in a row
  """)
    void discsMakeAStartOrTheCauseIsSaid(String game, String rows, String cause) {
        SetUp discs = discs(game, rows);
        if (cause == null) {
            assertThat(Placing.start(discs).map(start -> start.given().board()))
                    .isEqualTo(discs.board())
                    .isPresent();
        } else {
            assertThat(Placing.start(discs)).isEmpty();
            assertThat(English.of(Placing.whyNot(discs))).startsWith(cause);
        }
    }

    @Test
    void aGameFromASetUpBoardHasNoHistoryAndKeepsItsSideToMove() {
        Replay start = Placing.start(discs("7x6-pop", "YY.....").withTurn(Side.YELLOW))
                .orElseThrow()
                .given();
        Replay game = start.play(Move.pop(0)).play(Move.drop(3));
        assertThat(start.board().toMove()).isEqualTo(Side.YELLOW);
        assertThat(game.moves()).containsExactly(Move.pop(0), Move.drop(3));
        assertThat(game.first(0)).isEqualTo(start);
        assertThat(Replay.parse(game.toString())).contains(game);
        assertThat(game.mirror().board()).isEqualTo(game.board().mirror());
        assertThat(game.startsWith(Replay.start(game.rules()))).isFalse();
    }
}
