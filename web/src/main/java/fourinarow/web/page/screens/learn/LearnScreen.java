package fourinarow.web.page.screens.learn;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.opponent.Rung;
import fourinarow.play.Slugs;
import fourinarow.play.answers.Answers;
import fourinarow.play.board.Scene;
import fourinarow.play.course.Course;
import fourinarow.play.course.Endings;
import fourinarow.play.course.Lesson;
import fourinarow.play.course.Syllabus;
import fourinarow.play.course.Trainer;
import fourinarow.play.progress.Habits;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.PuzzleWords;
import fourinarow.play.puzzle.Series;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.puzzle.Topic;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.screens.puzzle.PuzzleScreen;
import fourinarow.web.page.widgets.Asker;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.Face;
import fourinarow.web.page.widgets.NamedSeries;
import fourinarow.web.page.widgets.Tile;
import fourinarow.web.page.widgets.board.BoardView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The next lesson, all the others, and the way to a win against perfect play. */
public final class LearnScreen extends Screen {
    private final Course course = Bundled.course();
    private final Answers answers = new Answers();
    private final Habits habits = new Habits(page.store(), page.results(), page.mistakes(), answers);
    private final BoardView diagram = new BoardView(part("diagram"));
    private final Map<String, View> tiles = new HashMap<>();
    private boolean progressDrawn;

    private LearnScreen(Page page) {
        super(page, "learn");
        for (Topic chapter : Course.CHAPTERS) {
            View section = part("chapters").add(View.create("chapter"));
            section.part("title").text(PuzzleWords.topic(chapter));
            section.part("puzzles")
                    .set("href", Route.PUZZLES.address(Slugs.of(chapter)).link());
            course.of(chapter)
                    .forEach(lesson -> tiles.put(
                            lesson.slug(),
                            Tile.add(section.part("lessons"), Route.LEARN.address(lesson.slug()), lesson.title())));
        }
        Face.show(part("robot"), Rung.ROBOT);
        onRefresh(() -> progressDrawn = false);
    }

    /** The lesson or the ending that the address names, or else this list. */
    public static Screen open(Page page) {
        Address onward = switch (page.address().value()) {
            case Endings.WALK -> Route.LADDER.address(Slugs.of(Rung.ROBOT));
            case Endings.FINISH -> Route.TRAINER.address(TrainerMapScreen.TODAY);
            default -> Route.LEARN.address();
        };
        Optional<Lesson> lesson = Bundled.course().find(page.address().value());
        if (lesson.isPresent()) {
            return DemonstrationScreen.isAt(page.address())
                    ? new DemonstrationScreen(page, lesson.get())
                    : new PuzzleScreen(page, lesson.get());
        }
        Optional<Series> series = NamedSeries.at(page.address(), page);
        return series.isPresent() ? new PuzzleScreen(page, series.get(), onward) : new LearnScreen(page);
    }

    @Override
    protected void proceed() {
        Asker.ask(this, answers, habits.wanted());
    }

    @Override
    protected void draw() {
        Solutions solutions = page.solutions();
        drawNext(solutions);
        // It takes hundreds of saves to read, and the engine's answers change none of them.
        if (!progressDrawn) {
            drawProgress(solutions);
            progressDrawn = true;
        }
    }

    private void drawProgress(Solutions solutions) {
        course.lessons()
                .forEach(lesson ->
                        drawSteps(Objects.requireNonNull(tiles.get(lesson.slug())), lesson.puzzles(), solutions));

        // It is out of sight, and as slow as all the rest.
        Browser.afterPaint(this::drawTrainer);

        Series walk = Endings.backwards();
        drawSteps(
                tiles.computeIfAbsent(
                        walk.name(), name -> Tile.add(part("endings"), Route.LEARN.address(name), walk.title())),
                walk.puzzles(),
                solutions);
    }

    private void drawTrainer() {
        DueStudies.show(part("due-studies"), page);
        Trainer trainer = new Trainer(Bundled.repertoire(), page.recall());
        List<Syllabus.Entry> all = trainer.syllabus().moves();
        part("standing")
                .text(say("course.standing")
                        .with("known", trainer.known(all))
                        .with("all", all.size())
                        .with("due", trainer.due().size()));
    }

    private void drawNext(Solutions solutions) {
        Optional<Habits.Habit> habit = habits.commonest();
        Optional<Lesson> next = course.next(habit.map(Habits.Habit::kind), solutions);
        part("next").show(next.isPresent());
        next.ifPresent(lesson -> {
            part("next-title").text(lesson.title());
            part("next-why")
                    .text(habit.filter(found -> Course.chapter(found.kind()) == lesson.chapter())
                            .map(found -> say("course.because")
                                    .with("times", found.times())
                                    .with("games", found.games()))
                            .orElse(PuzzleWords.topic(lesson.chapter())));
            part("start").set("href", Route.LEARN.address(lesson.slug()).link());
            diagram.show(Scene.of(lesson.puzzles().get(0).game()));
        });
    }

    private static void drawSteps(View tile, List<Puzzle> steps, Solutions solutions) {
        int done = solutions.solved(steps);
        Tile.show(
                tile,
                say("course.steps")
                        .with("left", steps.size() - done)
                        .with("done", done)
                        .with("all", steps.size()),
                done,
                steps.size());
    }
}
