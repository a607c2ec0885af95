package fourinarow.play.course;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.worker.JudgeQuestion;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.board.Mark;
import fourinarow.play.messages.English;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import fourinarow.play.study.Misreading;
import fourinarow.play.study.Study;
import fourinarow.play.study.StudyReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class StudyTrainingTest {
    private static final String TEXT =
            "1. d1 d2 {Above it.} (1... c1! 2. d2 d3) (1... a1? {Too far away.}) 2. d3 (2. c1 e1) 2... d4";

    private final Store store = new MemoryStorage().store();
    private final Answers answers = new Answers();

    private static StudyLines lines(String text, Side side) throws Misreading {
        Study study = StudyReader.read(text);
        return new StudyLines(study, study.root(), side);
    }

    private static Drill start(StudyTraining training) {
        return training.trainer().drill(moves -> true, new Dice(1)).advance();
    }

    private String words(StudyTraining training, Drill drill) {
        return English.of(training.step(drill, answers).text());
    }

    @Test
    void theFirstMoveWithoutAQuestionMarkCountsAndSoDoesAnyWithPraise() throws Misreading {
        assertThat(lines(TEXT, Side.YELLOW).ownMoves())
                .map(Replay::toString)
                .containsExactlyInAnyOrder("44", "43", "4444", "4435", "4344");
        assertThat(lines(TEXT, Side.RED).ownMoves()).map(Replay::toString).containsExactlyInAnyOrder("4", "444", "434");
    }

    @Test
    void everyMoveIsTaughtAndComesBackOnALaterDay() throws Misreading {
        StudyLines lines = lines(TEXT, Side.YELLOW);
        StudyTraining training = StudyTraining.of(lines, new Recall(store, 0, () -> 1));
        assertThat(words(training, start(training))).isEqualTo("Play column 4. Above it.");
        for (int line = 0; line < lines.moves().size(); line++) {
            playOut(training, training.trainer().drill(moves -> true, new Dice(line)));
        }
        assertThat(training.trainer().due()).isEmpty();
        assertThat(StudyLines.anyIsDue(training.trainer().recall())).isFalse();
        assertThat(lines.due(new Recall(store, 1, () -> 2)))
                .isEqualTo(lines.moves().size());
        assertThat(new Trainer(lines, new Recall(store, 9, () -> 2)).due()).isEqualTo(lines.moves());
    }

    @Test
    void anExerciseHidesItsAnswersUntilAskedAndCountsFirstTries() throws Misreading {
        StudyTraining training = StudyTraining.exercise(lines(TEXT, Side.YELLOW));
        Drill wrong = training.drop(start(training), Move.drop(0));
        assertThat(words(training, wrong)).isEqualTo("Too far away.");
        assertThat(training.step(wrong, answers).scene().marks()).noneMatch(mark -> mark.kind() == Mark.Kind.BEST);
        training.reveal(wrong);
        assertThat(words(training, wrong)).contains("Play column 4");

        Drill drill = playOut(training, training.drop(wrong, Move.drop(2)));
        assertThat(drill.game()).hasToString("4344");
        for (int line = 0; line < 2; line++) {
            assertThat(training.isSolved(drill)).isFalse();
            drill = playOut(training, training.trainer().drill(moves -> true, new Dice(line)));
        }
        assertThat(words(training, drill)).isEqualTo("You found 3 of 4 moves at the first try.");
    }

    @Test
    void aWinThatIsJustAsQuickIsNoMistakeButTheStudysMoveIsStillAskedFor() throws Misreading {
        StudyTraining training = StudyTraining.exercise(
                lines("[Board \"......./......./......./......./..YY.../..RR...\"] {Win in 2} e1", Side.RED));
        Drill start = training.trainer().drill(moves -> true, new Dice(1));
        assertThat(words(training, start)).isEqualTo("Win in 2\nWhat does Red play here?");
        Drill other = training.drop(start, Move.drop(1));
        TestEngine.settle(answers, () -> List.of(new JudgeQuestion(start.game().play(Move.drop(1)))));
        assertThat(training.step(other, answers).scene().marks()).isEmpty();
        assertThat(words(training, other)).startsWith("Column 2 is just as good");
        assertThat(words(training, training.drop(other, Move.drop(4))))
                .isEqualTo("You found 1 of 1 move at the first try.");
    }

    @Test
    void aMoveOfTheOwnSideThatGivesUpTheResultIsPointedOut() throws Misreading {
        Audit audit = new Audit(lines("1. d1 d2 2. e1 c1", Side.RED).ownMoves(), answers);
        TestEngine.settle(answers, audit::wanted);
        assertThat(audit.errors()).map(error -> error.game().toString()).containsExactly("445");
        assertThat(English.of(audit.standing())).isEqualTo("1 of your moves throws away a win or a draw:");
    }

    private static Drill playOut(StudyTraining training, Drill from) {
        Drill drill = from;
        while (!drill.isOver()) {
            drill = drill.awaitsPlayer() ? training.drop(drill, drill.wanted()) : drill.advance();
        }
        return drill;
    }
}
