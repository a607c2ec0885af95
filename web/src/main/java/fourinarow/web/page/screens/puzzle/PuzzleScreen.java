package fourinarow.web.page.screens.puzzle;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.course.Lesson;
import fourinarow.play.course.LessonSteps;
import fourinarow.play.messages.Message;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.Attempt.Stage;
import fourinarow.play.puzzle.DailyWords;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleSteps;
import fourinarow.play.puzzle.PuzzleWords;
import fourinarow.play.puzzle.Series;
import fourinarow.play.puzzle.Solutions;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Sound;
import fourinarow.web.page.widgets.Asker;
import fourinarow.web.page.widgets.Autoplay;
import fourinarow.web.page.widgets.NamedSeries;
import fourinarow.web.page.widgets.Pager;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One puzzle after another of a series, or of a lesson. Moving on adds no step to the browser's history, so Back leaves the series. */
public final class PuzzleScreen extends Screen {

    private static final int DISC_MILLIS = 700;
    private static final int SOUND_MILLIS = 350;

    private final Series series;
    private final Function<Attempt, List<Step>> steps;
    private final int day = Browser.today();
    private final Solutions solutions;
    private final PlayableBoard board = new PlayableBoard(this, this::drop);
    private final Pager pager = new Pager(this).withArrows(() -> true);
    private final Autoplay<Attempt> autoplay = new Autoplay<>(this, this::become);
    private Attempt attempt;
    private boolean working;

    // What the player has been told so far.
    private Stage stage = Stage.CHOOSING;
    private Replay drawn;

    /** {@code onward} is where the last puzzle leads. */
    public PuzzleScreen(Page page, Series series, Address onward) {
        this(page, series, attempt -> PuzzleSteps.of(series, attempt), onward, page.solutions());
    }

    /** Positions for a group, on a projector. What is solved goes into these solutions, and not into the player's own. */
    public PuzzleScreen(Page page, Series series, Address back, Solutions solutions) {
        this(page, series, attempt -> PuzzleSteps.of(series, attempt), back, solutions);
        root().flag("data-projected", true);
        part("all").set("href", back.link()).text(say("debrief.title"));
    }

    /** A lesson's tasks. */
    public PuzzleScreen(Page page, Lesson lesson) {
        this(
                page,
                lesson.series(),
                attempt -> LessonSteps.of(lesson, attempt),
                Route.LEARN.address(),
                page.solutions());
        part("all").show(false);
        part("watch").show(true).onPress(() -> page.router().swap(page.address().with(NamedSeries.STEP, 1)));
    }

    private PuzzleScreen(
            Page page, Series series, Function<Attempt, List<Step>> steps, Address onward, Solutions solutions) {
        super(page, "puzzle");
        this.solutions = solutions;
        this.series = series;
        this.steps = steps;
        if (isLesson()) {
            root().set("data-title", series.title());
            part("all").set("href", Route.LEARN.address().link()).text(say("menu.learn"));
        } else {
            part("all").set("href", onward.link());
        }
        attempt = Attempt.at(series.start(page.address().parameter(NamedSeries.ID), solutions));
        drawn = puzzle().game();
        part("hint").onPress(() -> {
            become(attempt.ask());
            board.focus();
        });

        part("retry").onPress(() -> {
            become(attempt.retry());
            board.focus();
        });
        part("analyse").onPress(() -> go(Links.analysis(puzzle().game())));
        part("next").onPress(() -> nextUnsolved().ifPresentOrElse(this::begin, () -> go(onward)));
        part("share").onPress(this::share);
        boolean several = series.puzzles().size() > 1;
        part("previous").show(several).onPress(() -> show(series.step(puzzle(), -1)));
        part("skip").show(several).onPress(() -> show(series.step(puzzle(), 1)));
        onRefresh(this::moveOnToToday);
        board.focus();
    }

    @Override
    protected Message tag() {
        return isLesson() || puzzle().isOwnMistake() ? Message.NONE : series.title();
    }

    @Override
    protected void proceed() {
        Stage now = attempt.stage();
        solutions.note(attempt);
        if (!series.isDaily()) {
            page.router().note(page.address().with(NamedSeries.ID, puzzle().id()));
        } else if (now == Stage.SOLVED) {
            solutions.noteDaily(day);
        }
        if (now != stage) {
            stage = now;
            arriveAt(now);
        }
        working = Asker.ask(this, attempt.answers(), attempt.wanted());
        autoplay.schedule(attempt.next(), DISC_MILLIS);
    }

    @Override
    protected void draw() {
        boolean solved = stage == Stage.SOLVED;
        Step step = pager.show(steps.apply(attempt));
        Scene scene = step.scene();
        Message headline = PuzzleWords.headline(attempt);

        root().set("data-stage", stage).flag("data-working", working);
        board.show(scene, stage == Stage.CHOOSING);
        part("token").set("data-side", puzzle().side());
        part("caption").text(PuzzleWords.caption(series, puzzle()));
        part("done").show(series.isDaily() ? solutions.solvedDaily(day) : solutions.isSolved(puzzle()));
        part("headline").text(headline);
        Message streak = solved && series.isDaily() ? DailyWords.streak(solutions, day) : Message.NONE;
        part("streak").show(!streak.isNone()).text(streak);
        part("text").text(step.text());
        part("hint")
                .show(!solved && !attempt.canRetry() && attempt.hint().isEmpty())
                .enable(stage == Stage.CHOOSING);
        part("step-on").text(pager.isAtFirst() && stage != Stage.CHOOSING ? say("button.show-why") : say("step.next"));
        part("retry").show(attempt.canRetry());
        part("analyse").show(solved && !isLesson() && !series.isDaily());
        part("share").show(solved && series.isDaily());
        part("next")
                .show(solved)
                .text(say("puzzle.next")
                        .with("lesson", isLesson())
                        .with("left", solved && nextUnsolved().isPresent()));
        announce(PuzzleWords.dropped(drawn, scene.game()));
        narrate((pager.isAtFirst() ? headline.asSentence().then(streak) : Message.NONE).then(pager.spoken()));
        drawn = scene.game();
    }

    private Puzzle puzzle() {
        return attempt.puzzle();
    }

    private Optional<Puzzle> nextUnsolved() {
        return series.next(puzzle(), solutions);
    }

    private boolean isLesson() {
        return !series.script().isEmpty();
    }

    /** It says how the puzzle went, and nothing of the board. */
    private void share() {
        Message result = say("puzzle.shared")
                .with("first", solutions.solvedAtFirstTry(series.puzzles()) > 0)
                .with("days", solutions.streak(day))
                .with(
                        "link",
                        Browser.address(Route.PUZZLES.address(Series.DAILY).link()));
        SharedResult.copy(result);
    }

    /** Yesterday's puzzle gives way, unless the player is in the middle of it. */
    private void moveOnToToday() {
        if (series.isDaily() && day != Browser.today() && (stage == Stage.SOLVED || drawn.equals(puzzle().game()))) {
            page.router().reopen();
        }
    }

    private void begin(Puzzle puzzle) {
        show(puzzle);
        board.focus();
    }

    private void show(Puzzle puzzle) {
        drawn = puzzle.game();
        // The next puzzle's task is read out even if it is the same.
        narrate(Message.NONE);
        become(Attempt.at(puzzle));
    }

    private void drop(Move column) {
        become(attempt.drop(column));
    }

    private void become(Attempt next) {
        attempt = next;
        update();
    }

    private void arriveAt(Stage now) {
        if (now == Stage.SOLVED || now == Stage.WRONG) {
            page.sounds().play(now == Stage.SOLVED ? Sound.WIN : Sound.REFUSAL, SOUND_MILLIS);
        }
        if (now == Stage.SOLVED || attempt.canRetry()) {
            // Not a button, which the key that dropped the disc might press too.
            focus(part("headline"));
        }
    }
}
