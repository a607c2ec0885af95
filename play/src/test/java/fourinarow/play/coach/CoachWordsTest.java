package fourinarow.play.coach;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.solver.Solver;
import fourinarow.engine.worker.HintQuestion;
import fourinarow.engine.worker.WhyQuestion;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.messages.English;
import java.util.List;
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
                    445367367554415334354753771712 | Column 1 starts a chain of threats. Yellow must block each one
                    4654324656664755443233 | Column 2 makes four along row 3.
                    4335435443573541541115 | Column 2 wins with two threats stacked in column 2
                    4446254313 | Column 5 takes the cell where Yellow would have made two threats at once
                    44553 | The game is lost, and no column holds out longer than column 2. Red makes four in column 6.
                    54443 | Yellow answers on top of every disc, and gets four first.
                    """)
    void aHintGivesItsReason(String moves, String sentence) {
        Game game = Game.of(moves);
        assertThat(English.of(HintSteps.summary(game, TestEngine.answer(new HintQuestion(game)))))
                .contains(sentence);
    }

    @Test
    void aHintWithoutAReasonGivesTheResult() {
        Hint hint = new Hint(Column.D, Optional.of(new Score(1)), Optional.empty());
        assertThat(English.of(HintSteps.summary(Game.NEW, hint))).isEqualTo("Column 4 wins in 21 with best play.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    74453344645556566465671772123 | Yellow can now play column 3 and make two threats at once.
                    445367367554415334354753771712 | Red can now start a chain of threats in column 1.
                    4453673551367533466557263114 | Red can now set up a plan in column 4.
                    44536736755441533 | Column 4 would have started a chain of threats.
                    644473244645356375 | Column 5 lands right under Red’s threat. Red drops on top of it
                    44443555667545534711 | Red had three along row 1, so column 2 had to be blocked.
                    """)
    void anErrorIsToldWithItsReason(String moves, String words) {
        Game game = Game.of(moves);
        Reason reason =
                TestEngine.answer(new WhyQuestion(game)).orElseThrow().reason().orElseThrow();
        assertThat(English.of(ReasonWords.of(game, reason))).startsWith(words);
    }

    @Test
    void aBlockInALostGameSaysThatItIsLost() {
        Game game = Game.of("465432465666475544323");
        assertThat(English.of(HintSteps.summary(game, COACH.hint(game)))).contains("lost");
    }

    @Test
    void aVerdictSaysWhatWasLostAndWhatWasBetter() {
        Game game = Game.of("554665544224426237");
        Judgement judgement = COACH.judge(game).orElseThrow();
        assertThat(English.of(
                        CoachWords.judgement(judgement, Column.G, game.first(17).position())))
                .isEqualTo("With perfect play, column 7 turns a draw into a loss.");
        JudgedMove move = new JudgedMove(game, new Answers());
        TestEngine.settle(move.answers(), () -> List.of(move.howGood(), move.why()));
        assertThat(English.of(CoachWords.explanation(move))).endsWith("Column 2 or 5 would have kept the draw.");
    }

    @Test
    void aGuessIsNeverToldAsExact() {
        assertThat(English.of(HintSteps.summary(Game.NEW, new Hint(Column.D, Optional.empty(), Optional.empty()))))
                .isEqualTo("Column 4 looks best here, though that is not proved.");
    }
}
