package fourinarow.play.review;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Forecast;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Opponent;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.Solver;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.board.Scene;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import fourinarow.play.history.Result;
import fourinarow.play.history.SampleResults;
import fourinarow.play.messages.English;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
        return settled(Review.of(new Verdicts(Replay.of(moves), answers), Optional.ofNullable(player)));
    }

    private Review act(Review review, Review.Action action) {
        assertThat(review.actions(true)).contains(action);
        return settled(review.act(action));
    }

    private static String words(Review review) {
        ReviewWords.Card card = ReviewWords.card(review);
        return Stream.concat(
                        Stream.of(card.label(), card.place(), card.headline()),
                        card.steps().stream()
                                .flatMap(step ->
                                        Stream.of(step.headline(), step.text()).filter(words -> !words.isNone())))
                .map(English::of)
                .collect(Collectors.joining(" | "));
    }

    private static Scene scene(Review review) {
        return ReviewWords.card(review).steps().get(0).scene();
    }

    @Test
    void itOpensOnAnOversightEvenInAGameThatWasLostInTheory() {
        assertThat(words(of("444435556675455347112", Side.YELLOW)))
                .startsWith("Oversight | Move 20 · You | Missed block | Red had three along row 1")
                .contains("Perfect play wins for Red either way");
    }

    @Test
    void aDiscDroppedAtTheQuestionIsATry() {
        Review review = of("44356323311512", Side.RED);
        assertThat(words(review)).contains("Red played column 3. Red could have made four here.");
        assertThat(words(settled(review.drop(Move.drop(0))))).contains("Yes, that works");
    }

    @Test
    void aForcedWinThatTheGameDidNotFollowSaysSo() {
        assertThat(words(settled(of("44356323311512", Side.RED).to(10)))).contains("The game went another way");
    }

    @Test
    void anOversightOpensBeforeTheOtherMovesAreJudged() {
        Review review = Review.of(new Verdicts(Replay.of("444435556675455347112"), answers), Optional.of(Side.YELLOW));
        TestEngine.settle(answers, review.verdicts().move(20)::questions);
        TestEngine.settle(answers, () -> List.of(review.verdicts().move(21).why()));
        assertThat(review.isOverview()).isFalse();
        assertThat(review.story().moments()).isEmpty();
    }

    @Test
    void nothingIsNamedWhileAMoveThatCouldBeTheKeyIsUnjudged() {
        Review review = Review.of(new Verdicts(Replay.of(OPEN_THREE), answers), Optional.empty());
        TestEngine.settle(
                answers,
                () -> List.of(
                        review.verdicts().move(4).howGood(),
                        review.verdicts().move(4).why()));
        assertThat(review.isOverview()).isTrue();
        assertThat(English.of(ReviewWords.progress(review))).isEqualTo("1 of 9 judged");
    }

    @Test
    void anOpeningMoveIsToldCalmlyWithTheColumnToRemember() {
        Review review = of("3444", Side.RED).to(1);
        assertThat(words(review))
                .contains("One to remember", "Better: column 4")
                .doesNotContain("Mistake", "row");
        assertThat(review.actions(true)).contains(Review.Action.TRY_AGAIN);
    }

    @Test
    void afterAGivenStartThereIsNoOpeningToRemember() {
        Replay game = Replay.of("4434");
        assertThat(words(of(game.toString(), Side.RED).to(3))).contains("remember");
        Review review = settled(Review.of(new Verdicts(game, Start.of(game, 2), answers), Optional.of(Side.RED)));
        assertThat(words(review.to(3))).contains("Too deep to see").doesNotContain("remember");
    }

    @Test
    void aWinOpensAsAWinAndStillListsTheMissedFour() {
        Review review = of(OPEN_THREE, Side.RED);

        assertThat(words(review)).contains("Move 5", "Red builds the winning threat");
        assertThat(words(of("4455667", Side.RED))).contains("Move 5", "Red makes two threats at once");
        assertThat(words(review.to(7)))
                .contains(
                        "Missed win | Red played column 1. Red could have made four here. Can you see where? | Column");
    }

    @Test
    void aGameWithoutAnErrorSaysSo() {
        assertThat(words(of("44444", Side.YELLOW))).contains("No errors");
    }

    @Test
    void tryAgainIsNotGivenAwayAndAcceptsExactlyTheMovesThatKeepTheResult() {
        Review review = settled(of(LONG_GAME, Side.YELLOW).to(30));
        assertThat(English.of(ReviewWords.card(review).steps().get(0).text())).doesNotContain("would have");

        Review trying = act(review, Review.Action.TRY_AGAIN);
        assertThat(scene(trying)).isEqualTo(Scene.of(Replay.of(LONG_GAME).first(29)));
        assertThat(scene(trying).game().board().legalMoves())
                .filteredOn(
                        column -> ((Focus.Retry) settled(trying.drop(column)).focus())
                                .succeeded()
                                .orElseThrow())
                .containsExactly(Move.drop(0), Move.drop(6));
        assertThat(words(trying.drop(Move.drop(1)))).contains("Not that one");
        assertThat(words(act(trying.drop(Move.drop(0)), Review.Action.BACK)))
                .endsWith("Better: column 1 or 7 | With perfect play, that keeps the draw.");
    }

    @Test
    void aPlanHoldsHoweverItIsAttackedAndTheComputerAsksNoSolver() {
        Review plan = settled(of("54443", Side.RED).to(5));
        assertThat(words(plan)).startsWith("Plan | Move 5 · You | Yellow can just answer on top");
        for (int seed = 0; seed < 50; seed++) {
            Dice dice = new Dice(seed);
            Review siege = act(plan, Review.Action.BREAK_IT);
            while (siege.takesDisc()) {
                siege = siege.drop(dice.pick(scene(siege).game().board().legalMoves()))
                        .tick();
            }
            assertThat(words(siege)).contains("The plan held | Yellow makes four");
        }
    }

    @Test
    void everySeededGameHasOneShortStoryWhoseEveryStepHasWords() {
        Opponent opponent = new Opponent(new Solver(1), 0);
        for (int seed = 0; seed < 12; seed++) {
            Replay game = Replay.NEW;
            while (!game.board().isOver()) {
                game = game.play(opponent.move(game, seed % 3 == 0 ? Rung.BUNNY : Rung.PANDA, seed));
            }
            Review review = of(game.toString(), Side.values()[seed % 2]);
            List<Moment> moments = review.story().moments().orElseThrow();
            assertThat(moments)
                    .as("%s", game)
                    .hasSizeBetween(1, 3)
                    .contains(review.story().opening().orElseThrow());
            for (int number = 1; number <= game.length(); number++) {
                Review look = settled(review.to(number));
                for (Review.Action action : look.actions(true)) {
                    assertThat(ReviewWords.card(settled(look.act(action))).steps())
                            .as("%s %d %s", game, number, action)
                            .hasSizeBetween(1, 12)
                            .allMatch(step -> !step.text().isNone());
                }
            }
        }
    }

    @Test
    void accuracyNamesItsSideWhereNobodyIsThePlayer() {
        Review review = of(OPEN_THREE, null);
        assertThat(English.of(ReviewWords.progress(review.to(3)))).startsWith("Red’s accuracy");
        assertThat(English.of(ReviewWords.progress(review.to(4)))).startsWith("Yellow’s accuracy");
    }

    @Test
    void accuracyCountsOnlyRealChoices() {
        Verdicts verdicts = new Verdicts(Replay.of("11223"), answers);
        answers.record(
                verdicts.move(1).howGood(), Optional.of(new Judgement(Forecast.winIn(20), Forecast.winIn(21), true)));
        answers.record(
                verdicts.move(3).howGood(), Optional.of(new Judgement(Forecast.winIn(20), Forecast.lossIn(20), true)));
        assertThat(verdicts.accuracy(Side.RED)).isEmpty();
        answers.record(
                verdicts.move(5).howGood(),
                Optional.of(new Judgement(Forecast.lossIn(19), Forecast.lossIn(15), false)));
        assertThat(verdicts.accuracy(Side.RED).flatMap(Accuracy::percent)).contains(50);
        assertThat(new Accuracy(0, 0).percent()).isEmpty();
    }

    @Test
    void aGamesAccuracyIsJudgedOnceAndThenStored() {
        Store store = new MemoryStorage().store();
        List<Result> games = List.of(
                SampleResults.of(new Players.Online(Side.RED, "", ""), "resigned", 1, "", Outcome.RED_WINS),
                SampleResults.of(new Players.Computer(Rung.BUNNY, Side.RED), "won", 2, OPEN_THREE, Outcome.RED_WINS));
        Accuracies first = new Accuracies(store, answers);
        TestEngine.settle(answers, () -> first.wanted(games));
        Accuracies later = new Accuracies(store, new Answers());
        assertThat(later.wanted(games)).isEmpty();
        assertThat(later.of(games.get(1)))
                .isPresent()
                .isEqualTo(of(OPEN_THREE, Side.RED).verdicts().accuracy(Side.RED));
    }

    @Test
    void discsThatWereGivenAreNotJudged() {
        Review review = settled(Review.of(
                new Verdicts(Replay.of(OPEN_THREE), Start.of(Replay.of(OPEN_THREE), 6), answers), Optional.empty()));
        assertThat(review.verdicts().errors(Optional.empty()))
                .map(JudgedMove::number)
                .containsExactly(7);
        assertThat(review.to(1).at()).isEqualTo(7);
    }

    @Test
    void aResultKeepsItsGivenDiscsOutOfItsAccuracy() {
        Result played =
                SampleResults.of(new Players.Online(Side.YELLOW, "", ""), "fair", 1, OPEN_THREE, Outcome.RED_WINS);
        Result saved = Result.FORMAT
                .parse("fair", Result.FORMAT.json(played).add("given", 4))
                .orElseThrow();
        Accuracies accuracies = new Accuracies(new MemoryStorage().store(), answers);
        assertThat(accuracies.wanted(List.of(saved)))
                .map(question -> question.game().length())
                .isSubsetOf(6, 8)
                .contains(6);
    }
}
