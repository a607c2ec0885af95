package fourinarow.web.page.screens.learn;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Move;
import fourinarow.engine.worker.Question;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.course.CourseWords;
import fourinarow.play.course.Drill;
import fourinarow.play.course.DrillSteps;
import fourinarow.play.course.Endings;
import fourinarow.play.course.Purposes;
import fourinarow.play.course.Repertoire;
import fourinarow.play.course.Trainer;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.NamedSeries;
import java.util.List;
import java.util.Optional;

/** Red's repertoire: the branch that the address names, or else whatever is due. */
final class RepertoireScreen extends TrainerScreen {
    private final Trainer trainer = new Trainer(Bundled.repertoire(), page.recall());

    RepertoireScreen(Page page) {
        super(page, Start.EMPTY);
        part("finish")
                .onPress(() -> page.router()
                        .swap(Route.LEARN
                                .address(Endings.FINISH)
                                .with(NamedSeries.ID, drill().line().toString())));
    }

    @Override
    protected Message tag() {
        int due = trainer.due().size();
        return due > 0 || drill().isOver() ? say("course.due").with("due", due) : Message.NONE;
    }

    @Override
    Drill nextDrill() {
        Optional<Move> branch =
                Move.parse(page.address().value()).filter(Bundled.repertoire().branches()::containsKey);
        Drill drill = trainer.drill(moves -> branch.isEmpty() || Repertoire.isIn(branch.get(), moves), dice);
        return dice.chance(50) ? drill.mirror() : drill;
    }

    @Override
    Drill drop(Drill drill, Move column) {
        return trainer.drop(drill, column);
    }

    @Override
    List<Step> steps() {
        Message headline = CourseWords.headline(trainer, drill());
        if (!trainer.shows(drill())) {
            return List.of(new Step(Scene.of(drill().game()), headline, CourseWords.advice(trainer, drill())));
        }
        Purposes purposes = Bundled.purposes();
        return tried()
                .map(move -> DrillSteps.of(drill(), purposes, move))
                .orElseGet(() -> DrillSteps.of(drill(), purposes))
                .stream()
                .map(step -> new Step(step.scene(), step.headline().or(headline), step.text()))
                .toList();
    }

    @Override
    List<? extends Question<? extends Optional<?>>> wanted() {
        return tried().map(move -> List.of(move.howGood(), move.why(), move.bestPlay()))
                .orElse(List.of());
    }

    @Override
    void drawAround() {
        boolean over = drill().isOver();
        part("caption").text(CourseWords.branch(Repertoire.branch(drill().line().toString())));
        part("finish").show(over);
        part("another").show(over).text(over ? CourseWords.onward(trainer) : Message.NONE);
    }
}
