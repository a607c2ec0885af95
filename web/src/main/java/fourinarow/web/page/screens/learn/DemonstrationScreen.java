package fourinarow.web.page.screens.learn;

import fourinarow.engine.rules.Replay;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.course.Lesson;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.NamedSeries;
import fourinarow.web.page.widgets.Pager;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.List;

/** Shows a lesson's idea, one step a tap. It and the tasks are one entry in the browser's history, so Back leaves the lesson. */
final class DemonstrationScreen extends Screen {
    private static final int BARE_MILLIS = 450;

    private final Lesson lesson;
    private final List<Step> steps;
    private final PlayableBoard board = new PlayableBoard(this, column -> {});
    private final Pager pager = new Pager(this).withArrows(() -> true);
    private boolean replaying;

    DemonstrationScreen(Page page, Lesson lesson) {
        super(page, "demonstration");
        this.lesson = lesson;
        steps = lesson.demonstration();
        pager.openAt(page.address().number(NamedSeries.STEP).orElse(1));
        root().set("data-title", lesson.title());
        part("caption").text(lesson.title());
        part("again").onPress(this::replay);
        part("to-tasks").onPress(this::startTasks);
        part("try").onPress(this::startTasks);
        focus(part(pager.number() < steps.size() ? "step-on" : "try"));
    }

    /** An address that names a task opens that task, unless it also names a step: then the task is the one to return to. */
    static boolean isAt(Address address) {
        return address.parameter(NamedSeries.ID).isEmpty()
                || address.parameter(NamedSeries.STEP).isPresent();
    }

    @Override
    protected void proceed() {
        page.router().note(page.address().with(NamedSeries.STEP, pager.number()));
    }

    @Override
    protected void draw() {
        Step step = pager.show(steps);
        Scene scene = step.scene();
        Replay game = scene.game();
        board.show(replaying ? Scene.of(game.first(game.length() - scene.falling())) : scene, false);
        part("headline").text(step.headline());
        part("text").text(step.text());
        part("try").show(!pager.hasNext());
        narrate(replaying ? Message.NONE : pager.spoken());
    }

    /** Shows the board as it was before the step for a moment, so that the change is seen even where nothing may move. */
    private void replay() {
        replaying = true;
        update();
        after(BARE_MILLIS, () -> {
            replaying = false;
            update();
        });
    }

    private void startTasks() {
        Puzzle task = lesson.series().start(page.address().parameter(NamedSeries.ID), page.solutions());
        page.router().swap(Route.LEARN.address(lesson.slug()).with(NamedSeries.ID, task.id()));
    }
}
