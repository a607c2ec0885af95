package fourinarow.play.coach;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.coach.Coach;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Solver;
import fourinarow.engine.worker.HintQuestion;
import fourinarow.engine.worker.WhyQuestion;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.ClassicSolver;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.messages.English;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoachWordsTest {

    private static final Coach COACH = new Coach(new Solver(8), Long.MAX_VALUE);

    @Test
    void aScoreIsToldForTheSideToMoveAndAForecastNamesTheWinner() {
        Board yellowToMove = Replay.of("55466554422442623").board();
        assertThat(ClassicSolver.solveColumns(yellowToMove))
                .map(score -> English.of(CoachWords.score(score)).replace('\n', ' '))
                .containsExactly("Loss in 9", "Draw", "Loss in 9", "Loss in 9", "Draw", "Loss in 6", "Loss in 1");
        assertThat(English.of(CoachWords.forecast(ClassicSolver.solve(yellowToMove, Move.drop(6)), yellowToMove)))
                .isEqualTo("Red wins in 1");

        Board redToMove = Replay.of("4455").board();
        assertThat(English.of(CoachWords.forecast(ClassicSolver.solve(redToMove), redToMove)))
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
        Replay game = Replay.of(moves);
        assertThat(English.of(HintSteps.summary(game, TestEngine.answer(new HintQuestion(game)))))
                .contains(sentence);
    }

    @Test
    void aHintWithoutAReasonGivesTheResult() {
        Hint hint = new Hint(Move.drop(3), Optional.of(Forecast.winIn(21)), Optional.empty());
        assertThat(English.of(HintSteps.summary(Replay.NEW, hint))).isEqualTo("Column 4 wins in 21 with best play.");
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
        Replay game = Replay.of(moves);
        Reason reason =
                TestEngine.answer(new WhyQuestion(game)).orElseThrow().reason().orElseThrow();
        assertThat(English.of(ReasonWords.of(game, reason))).startsWith(words);
    }

    @Test
    void aBlockInALostGameSaysThatItIsLost() {
        Replay game = Replay.of("465432465666475544323");
        assertThat(English.of(HintSteps.summary(game, COACH.hint(game)))).contains("lost");
    }

    @Test
    void aVerdictSaysWhatWasLostAndWhatWasBetter() {
        Replay game = Replay.of("554665544224426237");
        Judgement judgement = COACH.judge(game).orElseThrow();
        assertThat(English.of(CoachWords.judgement(
                        judgement, Move.drop(6), game.first(17).board())))
                .isEqualTo("With perfect play, column 7 turns a draw into a loss.");
        JudgedMove move = new JudgedMove(game, new Answers());
        TestEngine.settle(move.answers(), () -> List.of(move.howGood(), move.why()));
        assertThat(English.of(CoachWords.explanation(move))).endsWith("Column 2 or 5 would have kept the draw.");
    }

    @Test
    void aGuessIsNeverToldAsExact() {
        assertThat(English.of(
                        HintSteps.summary(Replay.NEW, new Hint(Move.drop(3), Optional.empty(), Optional.empty()))))
                .isEqualTo("Column 4 looks best here, though that is not proved.");
    }
}
