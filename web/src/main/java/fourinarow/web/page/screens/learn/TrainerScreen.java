package fourinarow.web.page.screens.learn;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Move;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.course.CourseWords;
import fourinarow.play.course.Drill;
import fourinarow.play.course.DrillSteps;
import fourinarow.play.course.Endings;
import fourinarow.play.course.Purposes;
import fourinarow.play.course.Trainer;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Asker;
import fourinarow.web.page.widgets.Autoplay;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.NamedSeries;
import fourinarow.web.page.widgets.Pager;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.List;
import java.util.Optional;

/** One line of Red's repertoire: of the branch that the address names, or else of whatever is due. */
final class TrainerScreen extends Screen {
    private static final int REPLY_MILLIS = 600;

    private final Trainer trainer = new Trainer(Bundled.repertoire(), page.recall());
    private final Answers answers = new Answers();
    private final PlayableBoard board = new PlayableBoard(this, this::drop);
    private final Pager pager = new Pager(this).withArrows(() -> true);
    private final Autoplay<Drill> autoplay = new Autoplay<>(this, this::become);
    private Drill drill;

    TrainerScreen(Page page) {
        super(page, "trainer");
        Optional<Move> branch = page.address()
                .number("train")
                .flatMap(number -> trainer.branches().keySet().stream()
                        .filter(parting -> parting.number() == number)
                        .findFirst());
        drill = trainer.drill(branch, new Dice(Browser.random()));
        part("finish")
                .onPress(() ->
                        page.router().swap(Route.LEARN.address(Endings.FINISH).with(NamedSeries.ID, drill.line())));
        part("another").onPress(page.router()::reopen);
        board.focus();
    }

    @Override
    protected Message tag() {
        int due = trainer.due().size();
        return due > 0 || drill.isOver() ? say("course.due").with("due", due) : Message.NONE;
    }

    @Override
    protected void proceed() {
        Asker.ask(
                this,
                answers,
                tried().map(move -> List.of(move.howGood(), move.why(), move.bestPlay()))
                        .orElse(List.of()));
        autoplay.schedule(
                Optional.of(drill)
                        .filter(now -> !now.isOver() && !now.awaitsPlayer())
                        .map(Drill::advance),
                REPLY_MILLIS);
    }

    @Override
    protected void draw() {
        Step step = pager.show(steps());
        Message headline = CourseWords.headline(trainer, drill);
        Message branch = CourseWords.branch(Trainer.branch(drill.line().toString()));
        board.show(step.scene(), drill.awaitsPlayer());
        part("caption").text(branch);
        part("headline").text(step.headline().or(headline));
        part("text").text(step.text());
        part("step-on").text(pager.isAtFirst() && drill.tried().isEmpty() ? say("button.show-why") : say("step.next"));
        part("finish").show(drill.isOver());
        part("another").show(drill.isOver()).text(drill.isOver() ? CourseWords.onward(trainer) : Message.NONE);
        narrate((pager.isAtFirst() ? AnalysisWords.arrival(drill.game()).then(headline.asSentence()) : Message.NONE)
                .then(pager.spoken()));
    }

    private List<Step> steps() {
        if (!trainer.shows(drill)) {
            return List.of(new Step(Scene.of(drill.game()), CourseWords.advice(trainer, drill)));
        }
        Purposes purposes = Bundled.purposes();
        return tried().map(move -> DrillSteps.of(drill, purposes, move))
                .orElseGet(() -> DrillSteps.of(drill, purposes));
    }

    private Optional<JudgedMove> tried() {
        return drill.tried().map(column -> new JudgedMove(drill.game().play(column), answers));
    }

    private void drop(Move column) {
        become(trainer.drop(drill, column));
    }

    private void become(Drill next) {
        drill = next;
        if (drill.isOver()) {
            focus(part("headline"));
        }
        update();
    }
}
