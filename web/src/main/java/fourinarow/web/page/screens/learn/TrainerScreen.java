package fourinarow.web.page.screens.learn;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Move;
import fourinarow.engine.worker.Question;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.Step;
import fourinarow.play.course.Drill;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Asker;
import fourinarow.web.page.widgets.Autoplay;
import fourinarow.web.page.widgets.Pager;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.List;
import java.util.Optional;

/** One line after another of a syllabus: the player makes one side's moves, and the other's play themselves. */
abstract class TrainerScreen extends Screen {
    private static final int REPLY_MILLIS = 600;

    final Answers answers = new Answers();
    final Dice dice = new Dice(Browser.random());

    private final Start start;
    private final PlayableBoard board;
    private final Pager pager = new Pager(this).withArrows(() -> true);
    private final Autoplay<Drill> autoplay = new Autoplay<>(this, this::become);
    private Optional<Drill> drill = Optional.empty();

    TrainerScreen(Page page, Start start) {
        super(page, "trainer");
        this.start = start;
        board = new PlayableBoard(this, start.rules(), column -> become(drop(drill(), column)));
        part("another").onPress(() -> {
            drill = Optional.empty();
            board.focus();
            update();
        });
        board.focus();
    }

    abstract Drill nextDrill();

    abstract Drill drop(Drill drill, Move column);

    /** Each has a headline. */
    abstract List<Step> steps();

    abstract List<? extends Question<? extends Optional<?>>> wanted();

    /** Draws all but the board and the step. */
    abstract void drawAround();

    final Drill drill() {
        drill = drill.or(() -> Optional.of(nextDrill()));
        return drill.orElseThrow();
    }

    final Optional<JudgedMove> tried() {
        return drill().tried().map(column -> new JudgedMove(drill().game().play(column), answers));
    }

    @Override
    protected final void proceed() {
        Asker.ask(this, answers, wanted());
        autoplay.schedule(
                Optional.of(drill())
                        .filter(now -> !now.isOver() && !now.awaitsPlayer())
                        .map(Drill::advance),
                REPLY_MILLIS);
    }

    @Override
    protected final void draw() {
        Step step = pager.show(steps());
        board.show(step.scene(), drill().awaitsPlayer());
        part("headline").text(step.headline());
        part("text").text(step.text());
        part("step-on")
                .text(pager.isAtFirst() && drill().tried().isEmpty() ? say("button.show-why") : say("step.next"));
        root().flag("data-given", start.playedIn(drill().game()) == 0);
        drawAround();
        narrate((pager.isAtFirst() ? AnalysisWords.arrival(drill().game(), start) : Message.NONE).then(pager.spoken()));
    }

    private void become(Drill next) {
        drill = Optional.of(next);
        if (next.isOver()) {
            focus(part("headline"));
        }
        update();
    }
}
