package fourinarow.play.review;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Step;
import fourinarow.play.messages.English;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ChancesReviewTest {
    private final Answers answers = new Answers();

    private Review settled(Review review) {
        TestEngine.settle(answers, review::wanted);
        return review;
    }

    private Review of(String moves, Side player) {
        return settled(Review.of(new Verdicts(Replay.of(moves), answers), Optional.of(player)));
    }

    private static List<String> words(Review review) {
        return ReviewWords.card(review).steps().stream()
                .map(step -> English.of(step.words()))
                .toList();
    }

    @Test
    void anOpenThreeInALostGameIsToldWithWhatIsProvedAndWhatIsUsual() {
        List<String> words = words(of("44444457356", Side.YELLOW));
        assertThat(words.get(0))
                .isEqualTo(
                        "Yellow played column 7. Red has two along row 1, with room at both ends. Now Red can force a win.");
        assertThat(words.get(3))
                .startsWith("Column 6 cuts that line.")
                .endsWith("when Panda (Medium) plays both sides. Perfect play wins for Red either way.");
    }

    @Test
    void aLineThatDoesNotShowYetIsPlayedForwardAndCalledTypical() {
        Review review = of("454464462421221733666275555512611177", Side.RED);
        List<Step> steps = ReviewWords.card(review).steps();
        assertThat(steps.get(0).scene().bands()).isEmpty();
        assertThat(steps.get(1).scene().marks()).isNotEmpty().allMatch(Mark::isDiscToCome);
        assertThat(words(review).get(1)).contains("typically", "nothing is forced");
        assertThat(words(review)).noneMatch(words -> words.contains("threat"));
    }

    @Test
    void aSecondTryInALostPositionSucceedsOnlyWithAColumnThatKeepsTheChances() {
        Review trying = of("44444457356", Side.YELLOW).act(Review.Action.TRY_AGAIN);
        assertThat(Replay.of("4444445").board().legalMoves())
                .filteredOn(
                        column -> ((Focus.Retry) settled(trying.drop(column)).focus())
                                .succeeded()
                                .orElseThrow())
                .containsExactly(Move.drop(2), Move.drop(5));
    }

    @Test
    void aGameWithNoKeyMomentSaysSoAndShowsHowItWasWon() {
        List<String> words = words(of("444333534337445255222712655211777111766", Side.YELLOW));
        assertThat(words.get(0)).startsWith("Outplayed little by little.");
        assertThat(words.get(words.size() - 1)).endsWith("Red makes four along row 3.");
    }

    @Test
    void aMoveHasOneLabelInEveryView() {
        Review review = of("4443444513553355221235", Side.RED);
        for (int move = 1; move <= 22; move++) {
            Message label = ReviewWords.card(settled(review.to(move))).label();
            assertThat(ReviewWords.card(settled(review.toggleMoves().to(move))).label())
                    .isEqualTo(label)
                    .isNotEqualTo(Message.NONE);
        }
    }

    @Test
    void aMissedBlockIsListedBeforeATurningPointThatNobodyCouldSee() {
        assertThat(of("453512137472", Side.RED).story().moments().orElseThrow())
                .map(moment -> moment.move().number())
                .containsExactly(9, 10, 11);
    }
}
