package fourinarow.play.review;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Judgement;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.board.Scene;
import fourinarow.play.history.GameKind;
import fourinarow.play.history.Result;
import fourinarow.play.messages.English;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReviewTest {
    /** Yellow lets Red make an open three with move 4, and Red takes its time with move 7. */
    private static final String OPEN_THREE = "445566113";
    /** Both sides throw the game away, Yellow last with move 30. */
    private static final String LONG_GAME = "563444466124334352652335665512221111777";

    private final Answers answers = new Answers();

    private Review settled(Review review) {
        TestEngine.settle(answers, review::wanted);
        return review;
    }

    private Review of(String moves, Side player) {
        return settled(Review.of(new Verdicts(Game.of(moves), answers), Optional.ofNullable(player)));
    }

    private Review act(Review review, Review.Action action) {
        assertThat(review.actions()).contains(action);
        return settled(review.act(action));
    }

    @Test
    void aMoveThatStillWinsIsInexactAndNoError() {
        Review review = settled(of(OPEN_THREE, Side.RED).to(7));
        assertThat(English.of(ReviewWords.card(review).headline())).isEqualTo("Inexact");
        assertThat(review.actions()).doesNotContain(Review.Action.TRY_AGAIN);
    }

    @Test
    void itOpensAtTheLastMoveThatChangedTheResult() {
        Review review = of(LONG_GAME, Side.YELLOW);
        assertThat(English.of(ReviewWords.card(review).place())).isEqualTo("Move 30 of 39 · You");
        assertThat(English.of(ReviewWords.card(review).headline())).isEqualTo("This is where the game turned");
        assertThat(English.of(ReviewWords.card(review).text()))
                .startsWith("Column 2 turns a draw into a loss.")
                .contains("waiting threat");
    }

    @Test
    void noTurningPointIsNamedWhileALaterMoveIsUnjudged() {
        Review review = Review.of(new Verdicts(Game.of(OPEN_THREE), answers), Optional.empty());
        answers.record(
                review.verdicts().move(4).howGood(), Optional.of(new Judgement(new Score(1), new Score(-18), true)));
        assertThat(review.isOverview()).isTrue();
        assertThat(English.of(ReviewWords.progress(review))).isEqualTo("1 of 9 judged");
    }

    @Test
    void aGameWithoutAnErrorSaysSo() {
        assertThat(English.of(ReviewWords.card(of("44444", Side.YELLOW)).headline()))
                .isEqualTo("The game never turned");
    }

    @Test
    void tryAgainIsNotGivenAwayAndAcceptsExactlyTheMovesThatKeepTheResult() {
        Review review = of(LONG_GAME, Side.YELLOW);
        assertThat(English.of(ReviewWords.card(review).text())).doesNotContain("would have");
        Review trying = act(review, Review.Action.TRY_AGAIN);
        assertThat(trying.focus().scene()).isEqualTo(Scene.of(Game.of(LONG_GAME).first(29)));
        assertThat(trying.focus().scene().game().position().legalMoves())
                .filteredOn(
                        column -> ((Focus.Retry) settled(trying.drop(column)).focus()).isSolved())
                .containsExactly(Column.A, Column.G);
        assertThat(English.of(ReviewWords.card(trying.drop(Column.B)).headline()))
                .isEqualTo("Not that one");
        assertThat(English.of(ReviewWords.card(act(trying.drop(Column.A), Review.Action.BACK))
                        .text()))
                .endsWith("Column 1 or 7 would have kept the draw.");
    }

    @Test
    void showWhyPlaysEveryMoveOutToTheResultThatItsVerdictNames() {
        Review review = of(LONG_GAME, null);
        for (int number = 9; number <= LONG_GAME.length(); number++) {
            Review why = act(settled(review.to(number)), Review.Action.SHOW_WHY);
            while (why.running().isPresent()) {
                why = why.tick();
            }
            JudgedMove move = why.focus().move();
            Judgement judgement = move.judgement().orElseThrow();
            boolean missed = move.reason()
                    .filter(reason -> reason.effect() == Reason.Effect.MISSES)
                    .isPresent();
            assertThat(why.focus().scene().game().position().outcome())
                    .as("move " + number)
                    .contains((missed ? judgement.best() : judgement.played())
                            .outcome(move.before().position()));
        }
    }

    @Test
    void aStepStopsTheRefutationAndMovesThroughIt() {
        Review stepped =
                act(of(LONG_GAME, null), Review.Action.SHOW_WHY).tick().tick().step(-1);
        assertThat(stepped.running()).isEmpty();
        assertThat(stepped.focus().scene().game().length()).isEqualTo(31);
        assertThat(stepped.at()).isEqualTo(30);
    }

    @Test
    void nextMistakeGoesRoundThePlayersOwn() {
        Review review = of(LONG_GAME, Side.YELLOW);
        List<Integer> errors = review.verdicts().errors(Optional.of(Side.YELLOW)).stream()
                .map(JudgedMove::number)
                .toList();
        assertThat(errors).hasSizeGreaterThan(1).allMatch(number -> number % 2 == 0);
        assertThat(review.act(Review.Action.NEXT_MISTAKE).at()).isEqualTo(errors.get(0));
        assertThat(review.to(errors.get(0)).act(Review.Action.NEXT_MISTAKE).at())
                .isEqualTo(errors.get(1));
    }

    @Test
    void accuracyCountsOnlyRealChoices() {
        Verdicts verdicts = new Verdicts(Game.of("11223"), answers);
        answers.record(verdicts.move(1).howGood(), Optional.of(new Judgement(new Score(2), new Score(1), true)));
        answers.record(verdicts.move(3).howGood(), Optional.of(new Judgement(new Score(1), new Score(-1), true)));
        assertThat(verdicts.accuracy(Optional.of(Side.RED))).isEmpty();
        answers.record(verdicts.move(5).howGood(), Optional.of(new Judgement(new Score(-1), new Score(-5), false)));
        assertThat(verdicts.accuracy(Optional.of(Side.RED)).flatMap(Accuracy::percent))
                .contains(50);
        assertThat(new Accuracy(0, 0).percent()).isEmpty();
    }

    @Test
    void aGamesAccuracyIsJudgedOnceAndThenStored() {
        Store store = new MemoryStorage().store();
        List<Result> games = List.of(
                new Result("resigned", 1, GameKind.ONLINE, Side.RED, "", Outcome.winFor(Side.RED), false),
                new Result("won", 2, GameKind.EASY, Side.RED, OPEN_THREE, Outcome.winFor(Side.RED), false));
        Accuracies first = new Accuracies(store, answers);
        TestEngine.settle(answers, () -> first.wanted(games));
        Accuracies later = new Accuracies(store, new Answers());
        assertThat(later.wanted(games)).isEmpty();
        assertThat(later.of(games.get(1)))
                .isPresent()
                .isEqualTo(of(OPEN_THREE, Side.RED).verdicts().accuracy(Optional.of(Side.RED)));
    }

    @Test
    void discsThatWereGivenAreNotJudged() {
        Review review = settled(Review.of(new Verdicts(Game.of(OPEN_THREE), 6, answers), Optional.empty()));
        assertThat(review.verdicts().errors(Optional.empty())).isEmpty();
        assertThat(review.to(1).at()).isEqualTo(7);
    }
}
