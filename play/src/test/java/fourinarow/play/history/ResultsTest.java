package fourinarow.play.history;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Players;
import fourinarow.play.save.Device;
import fourinarow.play.save.Store;
import fourinarow.play.settings.Settings;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ResultsTest {
    private static final Players HARD = new Players.Computer(Rung.BEAR, Side.RED);
    private final Device device = new Device();
    private final Store store = device.openTab();
    private final Results results = new Results(store);
    private int games;

    private Result ending(long at, Outcome outcome) {
        return SampleResults.against(Rung.BEAR, "game" + games++, at, outcome);
    }

    private Result win() {
        return ending(games + 1, Outcome.RED_WINS);
    }

    @Test
    void theListIsKeptUntilAResultIsWritten() {
        results.record(win());
        List<Result> before = results.all();
        Settings.in(store).save(store);
        assertThat(results.all()).isSameAs(before);
        new Results(store).record(win());
        assertThat(results.all()).hasSize(2);
    }

    @Test
    void aGameAfterTheClockWasSetBackTakesItsPlaceByItsTime() {
        results.record(ending(20, Outcome.RED_WINS));
        assertThat(results.scoreboards().of(HARD, Rules.CLASSIC).streak()).isOne();
        results.record(ending(10, Outcome.YELLOW_WINS));
        assertThat(results.scoreboards().of(HARD, Rules.CLASSIC)).isEqualTo(new Statistics(1, 1, 0, 1, 1));
    }

    @Test
    void resultsThatCannotBeReadAreLeftOut() {
        results.record(win());
        device.write("four.result.cut", "{");
        device.write("four.result.newer", "{\"version\":2}");
        assertThat(results.all()).hasSize(1);
    }

    @Test
    void deletingAGameMakesRoomForOneThatAFullDeviceRefused() {
        results.record(win());
        device.full = true;
        results.record(win());
        assertThat(results.scoreboards().of(HARD, Rules.CLASSIC).wins()).isEqualTo(2);
        results.delete(results.all().get(0));
        device.full = false;
        results.record(win());
        assertThat(new Results(device.openTab()).all()).extracting(Result::id).containsExactly("game1", "game2");
    }

    @Test
    void anyMixOfTabsResetsDeletionsAndClocksGivesWhatAFreshCountGives() {
        Results otherTab = new Results(device.openTab());
        Random random = new Random(5);
        for (int step = 0; step < 600; step++) {
            Results tab = random.nextInt(4) == 0 ? otherTab : results;
            long now = (long) step + random.nextInt(8);
            switch (random.nextInt(20)) {
                case 0 -> tab.reset(HARD, Rules.CLASSIC, now);
                case 1, 2 -> tab.all().stream().findFirst().ifPresent(tab::delete);
                default -> tab.record(ending(now, Outcome.values()[random.nextInt(3)]));
            }
            if (tab == otherTab) {
                store.expectChanges();
            }
            assertThat(results.scoreboards().of(HARD, Rules.CLASSIC))
                    .isEqualTo(new Results(device.openTab()).scoreboards().of(HARD, Rules.CLASSIC));
        }
    }

    @Test
    void aTabSeesAResultThatAnotherHasDeletedAndRestoredOtherwise() {
        results.record(SampleResults.against(Rung.BEAR, "game", 1, Outcome.RED_WINS));
        Results otherTab = new Results(device.openTab());
        otherTab.delete(results.all().get(0));
        otherTab.record(SampleResults.against(Rung.BEAR, "game", 1, Outcome.DRAW));
        store.expectChanges();

        assertThat(results.all()).extracting(Result::outcome).containsExactly(Outcome.DRAW);
    }

    @Test
    void theScoreboardsAreCountedOnceForEachChange() {
        results.record(win());
        Scoreboards before = results.scoreboards();
        store.expectChanges();
        assertThat(results.scoreboards()).isSameAs(before);

        results.reset(HARD, Rules.CLASSIC, 9);
        assertThat(results.scoreboards().of(HARD, Rules.CLASSIC).games()).isZero();
    }
}
