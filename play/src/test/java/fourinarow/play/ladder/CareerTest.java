package fourinarow.play.ladder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Players;
import fourinarow.play.game.Start;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CareerTest {
    private final Store store = new MemoryStorage().store();
    private final Results results = new Results(store);
    private final Career career = new Career(results);
    private int games;

    @Test
    void theClimbIsTheRungAboveTheHighestBeatenAndNoLossMovesIt() {
        assertThat(career.climb()).isEqualTo(Rung.BUNNY);
        assertThat(play(Rung.ROBOT, Outcome.YELLOW_WINS, false).climb()).isEqualTo(Rung.BUNNY);
        assertThat(play(Rung.FOX, Outcome.RED_WINS, true).climb()).isEqualTo(Rung.BEAR);
        assertThat(play(Rung.CHICK, Outcome.RED_WINS, false).climb()).isEqualTo(Rung.BEAR);
        assertThat(play(Rung.OWL, Outcome.DRAW, false).climb()).isEqualTo(Rung.BEAR);
        assertThat(play(Rung.ROBOT, Outcome.RED_WINS, false).climb()).isEqualTo(Rung.ROBOT);
    }

    @Test
    void theRatingIsShownOnceItHasSettledAndAChangeOnlyBesideTheGameThatCausedIt() {
        while (career.settled().isEmpty()) {
            assertThat(career.lastChange()).isEmpty();
            assertThat(LadderWords.rating(career).isNone()).isTrue();
            play(Rung.PIG, games % 2 == 0 ? Outcome.RED_WINS : Outcome.YELLOW_WINS, false);
        }
        assertThat(games).as("Progress says about ten").isBetween(8, 12);

        int before = career.rating().points();
        assertThat(play(Rung.PIG, Outcome.RED_WINS, false).lastChange())
                .contains(career.rating().points() - before);
        assertThat(play(Rung.PIG, Outcome.RED_WINS, true).lastChange()).isEmpty();
        assertThat(career.settled()).hasSize(2);
    }

    @Test
    void aHelpedWinEarnsOneStarAndNoRating() {
        assertThat(play(Rung.ROBOT, Outcome.RED_WINS, true).stars(Rung.ROBOT)).isOne();
        assertThat(career.rating()).isEqualTo(Rating.NEW);
        assertThat(Stream.generate(
                                () -> play(Rung.ROBOT, Outcome.RED_WINS, false).stars(Rung.ROBOT))
                        .limit(3))
                .containsExactly(2, 2, 3);
        assertThat(career.stars()).isEqualTo(3);
    }

    @Test
    void aRungIsSavedSoThatTheFirstReleaseStillReadsIt() {
        play(Rung.FOX, Outcome.DRAW, false);
        assertThat(store.json("result.game1").orElseThrow().toString())
                .contains("\"kind\":\"medium\",\"rung\":\"fox\"");
        assertThat(new Results(store).all().get(0).players().computer()).contains(Rung.FOX);
    }

    @Test
    void simulatedPlayersEndNearTheirTrueRating() {
        for (int truth : List.of(500, 900, 1300, 1700)) {
            double error = 0;
            for (int seed = 0; seed < 50; seed++) {
                Dice dice = new Dice(seed);
                Rating rating = Rating.NEW;
                for (int game = 0; game < 60; game++) {
                    double now = rating.value();
                    int opponent = Stream.of(Rung.values())
                            .map(Rung::rating)
                            .min(Comparator.comparingDouble(other -> Math.abs(other - now)))
                            .orElseThrow();
                    rating = rating.after(
                            opponent, dice.below(1000) < 1000 / (1 + Math.pow(10, (opponent - truth) / 400.0)) ? 1 : 0);
                }
                assertThat(rating.isProvisional()).isFalse();
                error += Math.abs(rating.value() - truth) / 50;
            }
            assertThat(error).as("mean error at %d", truth).isLessThan(55);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 55, 100})
    void tenThousandGamesThatFitNoOnePlayerKeepTheRatingOnItsScale(int percentWon) {
        Dice dice = new Dice(1);
        Rating rating = Rating.NEW;
        for (int game = 0; game < 10_000; game++) {
            rating = rating.after(Rung.of(Level.values()[game % 4]).rating(), dice.chance(percentWon) ? 1 : 0);
            assertThat(rating.points()).isBetween(Rating.LOWEST, Rating.HIGHEST);
            assertThat(rating.deviation()).isBetween(30.0, Rating.NEW.deviation());
        }

        assertThat(rating.points())
                .isCloseTo(Map.of(0, 100, 55, 1500, 100, 2500).get(percentWon), within(250));
    }

    @Test
    void aParentAndAChildInOneBrowserGetARatingBetweenTheirs() {
        Rating rating = Rating.NEW;
        for (int game = 0; game < 10_000; game++) {
            rating = game / 5 % 2 == 0 ? rating.after(Rung.BEAR.rating(), 1) : rating.after(Rung.CHICK.rating(), 0);
        }

        assertThat(rating.points()).isBetween(Rung.CHICK.rating(), Rung.BEAR.rating());
    }

    private Career play(Rung rung, Outcome outcome, boolean helped) {
        results.record(new Result(
                "game" + ++games,
                games,
                new Players.Computer(rung, Side.RED),
                Start.EMPTY,
                Replay.of("4455667"),
                new Result.Finish(outcome, Optional.empty(), helped)));
        return career;
    }
}
