package fourinarow.play.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.course.Course;
import fourinarow.play.course.Lesson;
import fourinarow.play.game.Start;
import fourinarow.play.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class DebriefTest {
    private static final String UPRIGHT = "1212121";
    private static final String LEVEL = "1727374";
    private static final String OPEN_THREE = "4455326";

    private final Course course = Course.read(contentOf(Course.class.getResource(Course.RESOURCE)));

    @Test
    void itNamesTheCommonestKindWithItsLessonAndThreeDifferentPositions() {
        Debrief debrief = judged(List.of(OPEN_THREE, UPRIGHT, UPRIGHT, LEVEL));

        assertThat(debrief.commonest()).contains(ErrorKind.OVERSIGHT);
        assertThat(debrief.times()).isEqualTo(3);
        assertThat(debrief.lesson()).map(Lesson::slug).contains("blocking");
        assertThat(debrief.positions().puzzles()).extracting(Puzzle::moves).containsExactly("12121", "17273", "445");
    }

    @Test
    void anOversightCountsEvenIfItWasLetOffAndItsTaskIsWhatWasOverlooked() {
        Debrief debrief = judged(List.of("4142437517264"));

        assertThat(debrief.commonest()).contains(ErrorKind.OVERSIGHT);
        assertThat(debrief.positions().puzzles().get(0)).isEqualTo(new Puzzle("4142437517", Puzzle.Theme.WIN_IN_1, 0));
    }

    @Test
    void ofManyGamesItTakesSomeFromEveryPart() {
        List<String> games = new ArrayList<>(Collections.nCopies(Debrief.MOST_GAMES, UPRIGHT));
        games.addAll(Collections.nCopies(2 * Debrief.MOST_GAMES, OPEN_THREE));
        Debrief debrief = judged(games);

        assertThat(debrief.isSampled()).isTrue();
        assertThat(debrief.commonest()).contains(ErrorKind.TACTIC);
        assertThat(debrief.times()).isEqualTo(2 * Debrief.MOST_GAMES / 3);
    }

    @Test
    void gamesThatWereGivenUpEarlyTeachNothing() {
        Debrief debrief = judged(List.of("", "44"));

        assertThat(debrief.size()).isEqualTo(1);
        assertThat(debrief.commonest()).isEmpty();
        assertThat(debrief.lesson()).isEmpty();
    }

    private Debrief judged(List<String> wonByRed) {
        Debrief debrief = new Debrief(
                wonByRed.stream()
                        .map(moves -> new Debrief.Played(Replay.of(moves), Start.EMPTY, Outcome.RED_WINS))
                        .toList(),
                course);
        TestEngine.settle(debrief.answers(), debrief::wanted);
        assertThat(debrief.isDone()).isTrue();
        return debrief;
    }
}
