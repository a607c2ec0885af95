package fourinarow.play.review;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.messages.English;
import fourinarow.play.study.Branch;
import fourinarow.play.study.Remark;
import fourinarow.play.study.Sign;
import fourinarow.play.study.Study;
import fourinarow.play.study.StudyWords;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReviewStudyTest {
    @Test
    void anErrorHasItsSignTheCoachsNoteAndTheBetterMovesBesideIt() {
        Answers answers = new Answers();
        Replay game = Replay.of("1213141");
        ReviewStudy maker =
                new ReviewStudy(Review.of(new Verdicts(game, answers), Optional.of(Side.YELLOW)), English::of);
        TestEngine.settle(answers, maker::questions);

        Study study = maker.study(StudyWords.text("Final"));
        assertThat(study.name()).isEqualTo("Final");
        assertThat(study.root().end()).isEqualTo(game);
        Remark missed = study.at(game.first(6)).remark();
        assertThat(missed.sign().blames()).isTrue();
        assertThat(missed.note()).startsWith("Missed block.");
        assertThat(study.at(game.first(5))
                        .after(Move.drop(0))
                        .map(better -> better.remark().sign()))
                .contains(Sign.GOOD);
    }

    @Test
    void ofAMissedWinOnlyTheMoveInTheNoteIsPraised() {
        Answers answers = new Answers();
        Replay game = Replay.of("4453623221155");
        ReviewStudy maker = new ReviewStudy(Review.of(new Verdicts(game, answers), Optional.empty()), English::of);
        TestEngine.settle(answers, maker::questions);
        assertThat(maker.study(StudyWords.text("")).at(game.first(6)).next())
                .filteredOn(branch -> branch.remark().sign().praises())
                .map(Branch::move)
                .containsExactly(Move.drop(6));
    }
}
