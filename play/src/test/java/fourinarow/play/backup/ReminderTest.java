package fourinarow.play.backup;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.history.Results;
import fourinarow.play.history.SampleResults;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReminderTest {
    private final Store store = new MemoryStorage().store();
    private final Reminder reminder = new Reminder(store);

    @Test
    void itIsDueFromTheThirdGameUntilItIsGiven() {
        List<Boolean> due = new ArrayList<>();
        for (int game = 1; game <= 3; game++) {
            new Results(store).record(SampleResults.against(Rung.BEAR, "game" + game, game, Outcome.DRAW));
            due.add(reminder.isDue());
        }
        reminder.noteGiven();

        assertThat(due).containsExactly(false, false, true);
        assertThat(reminder.isDue()).isFalse();
    }

    @Test
    void lessonsAreSomethingToLoseToo() {
        IntStream.range(0, 10).forEach(step -> store.write(Solutions.SOLVED, "step" + step, true));

        assertThat(reminder.isDue()).isTrue();
    }
}
