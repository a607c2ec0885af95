package fourinarow.play.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Start;
import fourinarow.play.messages.English;
import fourinarow.play.study.Remark;
import fourinarow.play.study.Sign;
import fourinarow.play.study.StudyText;
import java.util.List;
import org.junit.jupiter.api.Test;

class WalkTest {
    private static final Walk START = Walk.toEndOf(Replay.of("4453"), Start.EMPTY);

    @Test
    void steppingStopsAtEitherEnd() {
        assertThat(START.to(-5).shown()).isEqualTo(Replay.NEW);
        assertThat(START.to(2).shown()).hasToString("44");
        assertThat(START.to(99)).isEqualTo(START);
    }

    @Test
    void playingTheNextMoveIsAStepAndPlayingAtTheEndLengthensTheGame() {
        assertThat(START.to(2).play(Move.drop(4))).isEqualTo(START.to(3));
        assertThat(START.play(Move.drop(0))).isEqualTo(Walk.toEndOf(Replay.of("44531"), Start.EMPTY));
    }

    @Test
    void aSideLineStaysWhenTheMainLineIsTakenUpAgain() {
        Walk aside = START.to(2).play(Move.drop(0)).play(Move.drop(1));
        assertThat(aside.isOnSideLine()).isTrue();
        Walk back = aside.backToMain();
        assertThat(back.shown()).hasToString("44");
        assertThat(back.to(99).shown()).hasToString("4453");
        assertThat(StudyText.of(back.study())).isEqualTo("1. d1 d2 2. e1 (2. a1 b1) 2... c1");
        assertThat(back.to(3).aside(1).to(99).shown()).hasToString("4412");
    }

    @Test
    void aPromotedLineIsTheMainOneAtEveryFork() {
        Walk deep = START.to(1).play(Move.drop(0)).play(Move.drop(0)).to(2).play(Move.drop(1));
        assertThat(StudyText.of(deep.promote().study())).isEqualTo("1. d1 a1 (1... d2 2. e1 c1) 2. b1 (2. a2)");
    }

    @Test
    void aDeletedLineComesBackInItsPlaceWithItsNotesAndKeepsWhatWasAddedSince() {
        Walk noted = START.remark(remark -> remark.withNote("Mine")).to(2).play(Move.drop(0));
        Walk cut = noted.to(Replay.of("445")).delete();
        assertThat(cut.shown()).hasToString("44");
        assertThat(StudyText.of(cut.study())).isEqualTo("1. d1 d2 2. a1");
        assertThat(cut.undelete().study()).isEqualTo(noted.study());
        assertThat(StudyText.of(cut.play(Move.drop(6)).undelete().study()))
                .isEqualTo("1. d1 d2 2. e1 (2. a1) (2. g1) 2... c1 {Mine}");
    }

    @Test
    void aScreenReaderIsToldOfSignsNotesMarksAndForks() {
        Walk walk = START.to(2)
                .play(Move.drop(0))
                .to(2)
                .remark(none -> new Remark(Sign.GOOD, "Solid.", List.of(new Hole(3, 2))));
        assertThat(English.of(AnalysisWords.arrival(walk)))
                .endsWith("Good move. Solid. Marked: d3. Lines from here: e1, a1.");
        assertThat(English.of(AnalysisWords.arrival(walk.play(Move.drop(0))))).endsWith("Side line.");
    }

    @Test
    void theInventedOrderOfAPastedBoardCannotBeSteppedInto() {
        Replay board = Replay.of("4453");
        assertThat(Walk.toEndOf(board, new Start(board))
                        .play(Move.drop(0))
                        .to(0)
                        .shown())
                .isEqualTo(board);
    }
}
