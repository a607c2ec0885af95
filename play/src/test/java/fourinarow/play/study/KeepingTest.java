package fourinarow.play.study;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.rules.Replay;
import fourinarow.play.backup.Backup;
import fourinarow.play.game.Start;
import fourinarow.play.messages.English;
import fourinarow.play.save.Device;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Two tabs, or a restore, never overwrite one another's work. */
class KeepingTest {
    private final Device device = new Device();
    private int ids;

    private Studies tab() {
        return new Studies(device.openTab(), () -> ids, () -> "s" + ++ids);
    }

    private List<String> texts() {
        return tab().all().stream().map(SavedStudy::text).toList();
    }

    private static Study line(String moves) {
        return Study.of(Replay.of(moves), Start.EMPTY);
    }

    @Test
    void aBoardIsSavedFromItsFirstChangeOn() {
        OpenStudy open = new OpenStudy(tab(), Optional.empty(), line("44"));
        open.save(line("44"));
        assertThat(texts()).isEmpty();
        open.save(line("445"));
        open.save(line("4453"));
        assertThat(texts()).containsExactly("1. d1 d2 2. e1 c1");
    }

    @Test
    void twoTabsThatChangeOneStudyAtOnceKeepBothVersions() {
        Optional<String> id = Optional.of(tab().add(line("4")));
        Studies other = tab();
        OpenStudy first = new OpenStudy(tab(), id, line("4"));
        OpenStudy second = new OpenStudy(other, id, line("4"));
        assertThat(first.save(line("44"))).isEqualTo(OpenStudy.Saving.DONE);
        assertThat(second.save(line("43"))).isEqualTo(OpenStudy.Saving.AS_COPY);
        assertThat(second.save(line("433"))).isEqualTo(OpenStudy.Saving.DONE);
        assertThat(texts()).containsExactlyInAnyOrder("1. d1 d2", "1. d1 c1 2. c2");
    }

    @Test
    void aTabThatHasCaughtUpGoesOnInTheSameStudy() {
        Optional<String> id = Optional.of(tab().add(line("4")));
        OpenStudy waiting = new OpenStudy(tab(), id, line("4"));
        new OpenStudy(tab(), id, line("4")).save(line("44"));
        assertThat(waiting.catchUp()).contains(line("44"));
        waiting.save(line("444"));
        assertThat(texts()).containsExactly("1. d1 d2 2. d3");
    }

    @Test
    void aRestoreAddsTheOtherVersionOnceAndReplacesNothing() {
        Optional<String> id = Optional.of(tab().add(line("44")));
        String backup = Backup.of(device.openTab(), 0);
        new OpenStudy(tab(), id, line("44")).save(line("43"));
        Backup.restore(backup, device.openTab());
        Backup.restore(backup, device.openTab());
        assertThat(tab().all())
                .map(saved -> English.of(StudyWords.title(saved)))
                .containsExactlyInAnyOrder("d1 c1", "d1 d2 (other version)");
    }

    @Test
    void aSecondStudyOfOneNameIsListedAsTheOtherVersion() {
        tab().add(line("4").named("Final"));
        new OpenStudy(tab(), Optional.empty(), line("4").named("Final"))
                .save(line("44").named("Final"));
        assertThat(tab().all())
                .map(saved -> English.of(StudyWords.title(saved)))
                .containsExactlyInAnyOrder("Final", "Final (other version)");
    }

    @Test
    void aChangePastTheLimitLeavesTheSaveAsItWas() {
        OpenStudy open = new OpenStudy(tab(), Optional.of(tab().add(line("4"))), line("4"));
        Study huge = line("4").remarked(Replay.NEW, none -> none.withNote("x".repeat(Study.MOST_CHARACTERS)));
        assertThat(open.save(huge)).isEqualTo(OpenStudy.Saving.TOO_LARGE);
        assertThat(texts()).containsExactly("1. d1");
    }
}
