package fourinarow.play.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Mark;
import fourinarow.play.game.Start;
import fourinarow.play.messages.English;
import java.util.Set;
import org.junit.jupiter.api.Test;

class AnalysisTest {
    private static Analysis settled(Analysis analysis) {
        TestEngine.settle(analysis.answers(), analysis::wanted);
        return analysis;
    }

    private static Analysis of(String moves) {
        return settled(analysisOf(Walk.toEndOf(Replay.of(moves), Start.EMPTY)));
    }

    @Test
    void theResultIsToldFromTheRightSide() {
        Analysis analysis = of("55466554422442623");
        assertThat(Replay.NEW.board().legalMoves())
                .map(column -> analysis.options()
                        .score(column)
                        .orElseThrow()
                        .score(analysis.game().board()))
                .containsExactly(-4, 0, -4, -4, 0, -7, -12);
        assertThat(English.of(AnalysisWords.place(analysis.walk()))).endsWith("Yellow to play");
        assertThat(English.of(AnalysisWords.headline(analysis.options()))).isEqualTo("A draw with best play");
        assertThat(English.of(AnalysisWords.advice(analysis))).startsWith("Column 5 ");
    }

    @Test
    void nothingIsCalledKnownBeforeTheEngineHasAnswered() {
        Analysis analysis = analysisOf(Walk.toEndOf(Replay.NEW, Start.EMPTY));
        assertThat(English.of(AnalysisWords.headline(analysis.options()))).isEqualTo("Working it out…");
        assertThat(analysis.advice()).isEmpty();
    }

    @Test
    void showWhyTellsBestPlayAsDiscsToComeAndStaysInPlace() {
        Analysis analysis = settled(of("5634444661243343").toggle(Analysis.Extra.WHY));
        assertThat(analysis.steps())
                .hasSizeGreaterThan(2)
                .allMatch(step -> step.scene().game().equals(analysis.game()));
        assertThat(analysis.steps().get(0).scene().marks()).contains(new Mark(new Hole(4, 1), Mark.Kind.BEST));
        assertThat(analysis.move(walk -> walk.to(15)).steps()).hasSize(1);
    }

    @Test
    void theSwitchShowsBothSidesThreatsWithTheirParity() {
        Analysis analysis = analysisOf(Walk.toEndOf(Replay.of("644235266263"), Start.EMPTY));
        assertThat(analysis.steps().get(0).scene().marks()).isEmpty();
        assertThat(analysis.toggle(Analysis.Extra.THREATS)
                        .steps()
                        .get(0)
                        .scene()
                        .marks())
                .contains(
                        Mark.threat(new Hole(4, 2), Side.RED, BoardWords.parity(new Hole(4, 2))),
                        Mark.threat(new Hole(0, 3), Side.YELLOW, BoardWords.parity(new Hole(0, 3))));
    }

    @Test
    void aFinishedGameAsksNothing() {
        Analysis analysis =
                analysisOf(Walk.toEndOf(Replay.of("4455667"), Start.EMPTY)).toggle(Analysis.Extra.WHY);
        assertThat(analysis.wanted()).isEmpty();
        assertThat(English.of(AnalysisWords.headline(analysis.options()))).isEqualTo("Red wins");
    }

    @Test
    void ofSevenEqualColumnsNoneIsSaidToHoldOutLongest() {
        Analysis analysis = analysisOf(Walk.toEndOf(Replay.of("44444"), Start.EMPTY));
        TestEngine.settle(analysis.answers(), analysis::wanted);

        assertThat(Replay.NEW.board().legalMoves())
                .map(analysis.options()::score)
                .containsOnly(analysis.options().bestScore());
        assertThat(English.of(AnalysisWords.advice(analysis)))
                .isEqualTo("Column 4 holds out as long as any, but with best play Red wins in 18.");
    }

    private static Analysis analysisOf(Walk walk) {
        return new Analysis(walk, Set.of(), new Answers());
    }
}
