package fourinarow.play.course;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.answers.TestEngine;
import fourinarow.play.board.Diagram;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.messages.English;
import fourinarow.play.save.MemoryStorage;
import fourinarow.play.save.Recall;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class DrillStepsTest {
    private static final Repertoire REPERTOIRE = new Repertoire(CourseTest.resource(Repertoire.RESOURCE));
    private static final Purposes PURPOSES = new Purposes(REPERTOIRE, CourseTest.resource(Purposes.RESOURCE));

    private static Drill at(Replay game) {
        return new Drill(Side.RED, game.play(REPERTOIRE.move(game.board()).orElseThrow()), game, Optional.empty());
    }

    private static List<String> words(List<Step> steps) {
        return steps.stream().map(step -> English.of(step.words())).toList();
    }

    private static List<String> answer(String moves, Move column) {
        Replay game = Replay.of(moves);
        JudgedMove tried = new JudgedMove(game.play(column), new Answers());
        TestEngine.settle(tried.answers(), () -> List.of(tried.howGood(), tried.why(), tried.bestPlay()));
        return words(DrillSteps.of(at(game), PURPOSES, tried));
    }

    @Test
    void everyMoveIsTickedAndExplainedOnTheRealBoard() {
        for (Syllabus.Entry entry : REPERTOIRE.moves()) {
            for (Replay game : List.of(entry.game(), entry.game().mirror())) {
                Drill drill = at(game);
                List<Step> steps = DrillSteps.of(drill, PURPOSES);
                assertThat(steps.get(0).scene().marks())
                        .contains(new Mark(drill.line().latest().orElseThrow(), Mark.Kind.BEST));
                assertThat(steps)
                        .hasSizeBetween(3, 10)
                        .allMatch(step -> step.scene().game().equals(game));
                assertThat(words(steps)).allMatch(words -> words.length() < 200);
            }
        }
    }

    @Test
    void aMoveSaysWhatItDoesWhereItLeadsAndWhatTheNaturalOneLosesTo() {
        assertThat(words(DrillSteps.of(at(Replay.of("444442")), PURPOSES)))
                .containsExactly(
                        "Play column 2. Yellow has begun a line along row 2, and could finish it just by answering on top. This disc cuts it. No other column wins.",
                        "Where it leads. From here you often win with this four along row 5, and a threat that waits in the ringed cell.",
                        "Tempting, but wrong: column 4. After column 4, Yellow takes the cell that you needed, in column 2. With perfect play Yellow then wins.",
                        "Play column 2. Your turn.");
    }

    @Test
    void aWrongMoveGetsItsOwnAnswerBeforeTheRightOneIsShown() {
        assertThat(answer("444441", Move.drop(2)).get(0)).startsWith("Column 3 wins too");
        assertThat(answer("4444415666612333", Move.drop(6))).first().isEqualTo("Yellow makes four on a diagonal.");
        assertThat(answer("44", Move.drop(0))).hasSize(2).first().asString().startsWith("After column 1, Yellow");
    }

    @Test
    void theIntroductionsBoardsShowWhatItsWordsSay() {
        List<Scene> scenes = TrainerIntro.steps().stream().map(Step::scene).toList();
        assertThat(scenes.get(2))
                .isEqualTo(Diagram.read(scenes.get(2).game()
                        + " e3:red-step:1 e4:yellow-step:2 e5:red-step:3 e1-e4:red b1-f5:red dim"));
        assertThat(scenes.get(3).game().board().threats(Side.RED))
                .contains(scenes.get(3).marks().get(0).hole())
                .allMatch(cell -> cell.rowNumber() == 5);
        assertThat(Tactics.notUnderThreat(scenes.get(4).game().first(39).board()))
                .isEmpty();
    }

    @Test
    void aKeenPlayerGoesOnPastTheDaysEight() {
        Trainer trainer = new Trainer(REPERTOIRE, new Recall(new MemoryStorage().store(), 0, () -> 1));
        Dice dice = new Dice(1);
        for (int line = 0; line < 12; line++) {
            Drill drill = trainer.drill(moves -> true, dice);
            while (!drill.isOver()) {
                drill = drill.awaitsPlayer() ? trainer.drop(drill, drill.wanted()) : drill.advance();
            }
        }
        assertThat(English.of(CourseWords.onward(trainer))).isEqualTo("Learn more today");
        assertThat(trainer.known(REPERTOIRE.moves())).isGreaterThan(20);
    }
}
