package fourinarow.play.ladder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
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
    void aWinOffersTheNextAndThreeLossesInARowTheOneBelow() {
        assertThat(career.next()).isEqualTo(Rung.CHICK);
        assertThat(play(Rung.FOX, Outcome.RED_WINS, false).next()).isEqualTo(Rung.BEAR);
        play(Rung.FOX, Outcome.YELLOW_WINS, false);
        assertThat(Stream.generate(() ->
                                play(Rung.BEAR, Outcome.YELLOW_WINS, false).next())
                        .limit(3))
                .containsExactly(Rung.BEAR, Rung.BEAR, Rung.FOX);
        assertThat(play(Rung.ROBOT, Outcome.RED_WINS, false).next()).isEqualTo(Rung.ROBOT);
    }

    @Test
    void aHelpedWinEarnsOneStarAndNoRating() {
        assertThat(play(Rung.ROBOT, Outcome.RED_WINS, true).stars(Rung.ROBOT)).isOne();
        assertThat(career.ratings()).isEmpty();
        assertThat(Stream.generate(
                                () -> play(Rung.ROBOT, Outcome.RED_WINS, false).stars(Rung.ROBOT))
                        .limit(3))
                .containsExactly(2, 2, 3);
        assertThat(career.changeBy("game4"))
                .get()
                .isEqualTo(career.rating().points() - career.ratings().get(1).points());
        assertThat(career.changeBy("game3")).isEmpty();
        assertThat(career.rating().isProvisional()).isTrue();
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
                Game.of("4455667"),
                new Result.Finish(outcome, Optional.empty(), helped)));
        return career;
    }
}
