package fourinarow.play.history;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.play.save.Device;
import fourinarow.play.save.Store;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A tab's running sums always come to what the stored results add up to. */
class ResultsTest {
    private static final GameKind KIND = GameKind.HARD;
    private static final int MANY = 200;

    private final Device device = new Device();
    private final Store store = device.openTab();
    private final Results results = new Results(store);
    private final Results otherTab = new Results(device.openTab());
    private int games;

    private Result ending(long at, Outcome outcome) {
        return new Result("game" + games++, at, KIND, Side.RED, "4455667", outcome, false);
    }

    private Result win() {
        return ending(games + 1, Outcome.RED_WINS);
    }

    private void winMany(Results tab) {
        for (int game = 0; game < MANY; game++) {
            tab.record(win());
        }
    }

    private Statistics counted() {
        return Counts.finish(results, KIND);
    }

    private static long stepsToCount(Results tab) {
        return Stream.generate(() -> tab.statistics(KIND))
                .limit(MANY)
                .takeWhile(Optional::isEmpty)
                .count();
    }

    @Test
    void manyGamesAreCountedInStepsButTheTabsNextGameAtOnce() {
        winMany(otherTab);
        assertThat(results.statistics(KIND)).isEmpty();
        assertThat(counted().wins()).isEqualTo(MANY);

        results.record(win());

        assertThat(results.statistics(KIND)).contains(new Statistics(MANY + 1, 0, 0, MANY + 1, MANY + 1));
    }

    @Test
    void aGameThatEndsDuringACountJoinsItWithoutStartingItAgain() {
        winMany(otherTab);
        assertThat(results.statistics(KIND)).isEmpty();
        results.record(win());
        long moreSteps = stepsToCount(results);

        assertThat(counted().wins()).isEqualTo(MANY + 1);
        assertThat(moreSteps).isLessThan(stepsToCount(new Results(store)));
    }

    @Test
    void aGameAfterTheClockWasSetBackTakesItsPlaceByItsTime() {
        results.record(ending(20, Outcome.RED_WINS));
        assertThat(counted().streak()).isOne();
        results.record(ending(10, Outcome.YELLOW_WINS));
        assertThat(counted()).isEqualTo(new Statistics(1, 1, 0, 1, 1));
    }

    @Test
    void resultsThatCannotBeReadAreLeftOut() {
        results.record(win());
        device.write("four.result.cut", "{");
        device.write("four.result.newer", "{\"version\":2}");
        assertThat(counted().games()).isOne();
    }

    @Test
    void resultsThatAFullDeviceRefusedAreCountedWithTheOthers() {
        new Results(store).record(win());
        assertThat(counted().wins()).isOne();

        device.full = true;
        new Results(store).record(win());

        assertThat(counted().wins()).isEqualTo(2);
    }

    @Test
    void anyMixOfTabsResetsAndClocksGivesWhatAFreshCountGives() {
        Random random = new Random(5);
        for (int step = 0; step < 600; step++) {
            Results tab = random.nextInt(4) == 0 ? otherTab : results;
            long now = (long) step + random.nextInt(8);
            switch (random.nextInt(20)) {
                case 0 -> tab.reset(KIND, now);
                case 1, 2, 3 -> results.statistics(KIND);
                case 4, 5, 6, 7, 8, 9 ->
                    assertThat(counted()).isEqualTo(new Archive(store).tally().of(KIND));
                default -> tab.record(ending(now, Outcome.values()[random.nextInt(3)]));
            }
        }
    }
}
