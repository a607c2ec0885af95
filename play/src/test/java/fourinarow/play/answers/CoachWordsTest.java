package fourinarow.play.answers;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.solver.Solver;
import fourinarow.play.messages.English;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachWordsTest {
    private static final Solver SOLVER = new Solver(8);
    private static final Coach COACH = new Coach(SOLVER, Long.MAX_VALUE);

    @Test
    void aScoreIsToldForTheSideToMoveAndAForecastNamesTheWinner() {
        Position yellowToMove = Game.of("55466554422442623").position();
        assertThat(SOLVER.solveColumns(yellowToMove).values())
                .map(score -> English.of(CoachWords.score(score, yellowToMove)).replace('\n', ' '))
                .containsExactly("Loss in 9", "Draw", "Loss in 9", "Loss in 9", "Draw", "Loss in 6", "Loss in 1");
        assertThat(English.of(CoachWords.forecast(SOLVER.solve(yellowToMove, Column.G), yellowToMove)))
                .isEqualTo("Red wins in 1");

        Position redToMove = Game.of("4455").position();
        assertThat(English.of(CoachWords.forecast(SOLVER.solve(redToMove), redToMove)))
                .isEqualTo("Red wins in 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    46543246566647554432 | Column 3 makes two threats at once, and Yellow can block only one.
                    445367367554415334354753771712 | Column 1 starts a chain of threats, and Yellow cannot block the last.
                    4654324656664755443233 | Column 2 makes four in a row.
                    465432465666475544 | Column 3 wins the end game with a threat on an odd row, such as column 2, row 3
                    4335435443573541541115 | Column 2 wins with two threats stacked in column 2
                    43354354435735415411 | Column 1 sets a trap: whatever Yellow replies, threats follow that cannot all be blocked.
                    4453767577536336557 | Column 7 wins the end game with the waiting threat in column 2, row 2 (even)
                    44536734466673344361367 | Column 5 stops Red’s plan to play column 7 and make two threats at once.
                    4654324656664755443 | Column 3 stops Red’s plan to win with a chain of threats, starting in column 3.
                    465432465666475544323 | Column 3 blocks Red’s four in a row.
                    44744574774363633266 | Column 2 stops Yellow’s plan to win with two threats stacked in column 5
                    445367323366446647377 | Column 4 holds out longest, but with best play Red wins in 9.
                    44536732336644664737742222355555711671112 | Column 1 holds the draw with best play.
                    4474457477436363326626316 | Column 7 wins the end game with the waiting threat in column 2, row 4 (even)
                    """)
    void aHintIsOneSentence(String moves, String sentence) {
        Game game = Game.of(moves);
        assertThat(English.of(CoachWords.hint(COACH.hint(game), game.position())))
                .startsWith(sentence);
    }

    @Test
    void aHintWithoutAReasonGivesTheResult() {
        Hint hint = new Hint(Column.D, Optional.of(new Score(1)), Optional.empty());
        assertThat(English.of(CoachWords.hint(hint, Game.NEW.position())))
                .isEqualTo("Column 4 wins in 21 with best play.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    74453344645556566465671772123 | It lets Yellow play column 3 and make two threats at once.
                    445367367554415334354753771712 | It lets Red win with a chain of threats, starting in column 1.
                    44536732336644664737742222355 | It lets Yellow win the end game with a threat on an even row, such as column 5, row 6
                    4652442522414145525566663721 | It lets Red win with two threats stacked in column 3
                    444432245624333753 | It lets Red win the end game with the waiting threat in column 1, row 4 (even)
                    4453673551367533466557263114 | It gives up Yellow’s own threat just above it, which Red can now block.
                    44536736755441533 | It misses the chance to win with a chain of threats, starting in column 4.
                    445367323366446647377422223555 | It misses the chance to win the end game with a threat on an even row, such as column 5, row 6
                    4444322456243337536 | It misses the chance to win the end game with the waiting threat in column 1, row 4 (even)
                    644473244645356375 | It lands right under Red’s threat, so Red makes four on top of it.
                    """)
    void anErrorIsToldWithItsReason(String moves, String words) {
        assertThat(English.of(CoachWords.reason(COACH.explain(Game.of(moves))
                        .flatMap(found -> found.reason())
                        .orElseThrow())))
                .startsWith(words);
    }

    @Test
    void aVerdictSaysWhatWasLostAndWhatWasBetter() {
        Game game = Game.of("554665544224426237");
        Judgement judgement = COACH.judge(game).orElseThrow();
        assertThat(English.of(
                        CoachWords.judgement(judgement, Column.G, game.first(17).position())))
                .isEqualTo("Column 7 turns a draw into a loss.");
        assertThat(English.of(CoachWords.explanation(COACH.explain(game).orElseThrow(), judgement)))
                .endsWith("Column 2 or 5 would have kept the draw.");
    }

    @Test
    void aGuessIsNeverToldAsExact() {
        assertThat(English.of(CoachWords.hint(new Hint(Column.D, Optional.empty(), Optional.empty()), Position.EMPTY)))
                .isEqualTo("Column 4 looks good, though the exact result is not known yet.");
    }
}
