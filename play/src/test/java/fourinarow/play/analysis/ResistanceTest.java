package fourinarow.play.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.ClassicSolver;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.game.Start;
import fourinarow.play.messages.English;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ResistanceTest {
    private static Resistance at(String moves) {
        Analysis analysis = new Analysis(
                Walk.toEndOf(Replay.of(moves), Start.EMPTY), Set.of(Analysis.Extra.HARDEST), new Answers());
        TestEngine.settle(analysis.answers(), analysis::wanted);
        return analysis.resistance().orElseThrow();
    }

    @Test
    void ofSevenEqualLossesTheOnesWithASingleWinningReplyAreNamed() {
        Resistance resistance = at("44444");
        for (Move move : resistance.options().moves()) {
            List<Forecast> replies =
                    ClassicSolver.solveColumns(Replay.of("44444").play(move).board());
            assertThat(resistance.replies(move))
                    .contains(new Resistance.Replies(
                            (int) replies.stream().filter(Forecast::isWin).count(), replies.size()));
        }
        assertThat(resistance.options().moves())
                .allMatch(move -> resistance.chances(move).equals(resistance.chances(move.mirror(Rules.CLASSIC))));
        assertThat(English.of(ResistanceWords.of(resistance)))
                .startsWith(
                        "Every move loses, but column 2 or 6 is hardest to answer. 1 of Red’s 7 replies would keep the win.");
    }

    @Test
    void aMoveThatGivesUpTheDrawIsNeverTheHardest() {
        Resistance resistance = at("55466554422442623");
        assertThat(resistance.equalMoves()).containsExactlyInAnyOrder(Move.drop(1), Move.drop(4));
        assertThat(resistance.hardest()).isNotEmpty().isSubsetOf(resistance.equalMoves());
    }

    @Test
    void aReplyThatWinsAtOnceIsNotCalledHardToFind() {
        Resistance lost = at("44556");
        assertThat(lost.options().moves()).allMatch(lost::hasObviousReply);
        assertThat(English.of(ResistanceWords.of(lost))).contains("Red’s reply is plain to see.");
    }

    @Test
    void whereSeveralMovesWinForCertainTheQuickestAreNamed() {
        assertThat(at("445566").hardest()).containsExactlyInAnyOrder(Move.drop(2), Move.drop(6));
    }
}
