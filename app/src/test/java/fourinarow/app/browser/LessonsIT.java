package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ReducedMotion;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.game.Column;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.solver.BundledBook;
import fourinarow.engine.solver.Solver;
import fourinarow.play.board.Step;
import fourinarow.play.course.Course;
import fourinarow.play.course.Lesson;
import fourinarow.play.messages.English;
import fourinarow.play.puzzle.Puzzle;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Takes lessons on a phone as a beginner would, and leaves a picture of every step in {@code target/lessons}. */
class LessonsIT extends BrowserTest {
    /** {@code -Dlessons=all} takes the whole course, and {@code -Dlessons=four,gaps} those two. */
    private static final String ASKED_FOR = System.getProperty("lessons", "seven,rows");

    private final Solver solver = new Solver(32, BundledBook.load());
    private int pictures;

    static List<Named<Lesson>> lessons() throws IOException {
        try (InputStream file = Course.class.getResourceAsStream(Course.RESOURCE)) {
            return Course.read(new String(file.readAllBytes(), UTF_8)).lessons().stream()
                    .filter(lesson -> ASKED_FOR.equals("all")
                            || List.of(ASKED_FOR.split(",")).contains(lesson.slug()))
                    .map(lesson -> Named.of(lesson.slug(), lesson))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("lessons")
    void aLessonIsWatchedAndEachTaskIsMissedAndThenSolved(Lesson lesson) {
        GamePage tab = blank(phone().setReducedMotion(ReducedMotion.REDUCE)).visit(url() + "?learn=" + lesson.slug());
        List<Step> steps = lesson.demonstration();
        for (int i = 0; i < steps.size(); i++) {
            tab.awaitStatus(English.of(steps.get(i).text()))
                    .awaitMoves(steps.get(i).scene().game().toString());
            photograph(tab, lesson, "show");
            tab.enter(i < steps.size() - 1 ? "Next" : "Your turn");
        }
        for (Puzzle puzzle : lesson.puzzles()) {
            tab.awaitMoves(puzzle.moves());
            photograph(tab, lesson, "task");
            miss(tab, lesson, puzzle);
            solve(tab, lesson, puzzle);
            tab.part("next").tap();
        }
        assertThat(tab.page().locator(".tile[href$='=" + lesson.slug() + "']")).containsText("Done");
    }

    private void miss(GamePage tab, Lesson lesson, Puzzle puzzle) {
        tab.column(byWorth(puzzle.game()).get(0).number()).tap();
        assertThat(tab.button("Try again")).isVisible();
        tab.probe().awaitRest();
        photograph(tab, lesson, "wrong");
        while (tab.awaitScreen().part("step-on").isVisible()) {
            tab.next();
            photograph(tab, lesson, "why");
        }
        tab.enter("Try again").awaitMoves(puzzle.moves());
    }

    private void solve(GamePage tab, Lesson lesson, Puzzle puzzle) {
        Locator solved = tab.named(AriaRole.HEADING, "Solved");
        while (!solved.isVisible()) {
            Replay game = Replay.of(tab.moves());
            if (game.length() == puzzle.moves().length() + 2) {
                photograph(tab, lesson, "on");
            }
            List<Move> columns = byWorth(game);
            Move best = columns.get(columns.size() - 1);
            tab.column(best.number()).tap();
            assertThat(solved.or(tab.page().locator("[data-open][data-moves^='" + game.play(best) + "']")))
                    .isVisible();
        }
        photograph(tab, lesson, "right");
    }

    /** The worst first. An oversight is worse than any other move, even in a game that is lost. */
    private List<Move> byWorth(Replay game) {
        return game.board().legalMoves().stream()
                .sorted(Comparator.comparing(
                                (Move column) -> Oversight.of(game.play(column)).isEmpty())
                        .thenComparing(column ->
                                solver.solve(game.classic().orElseThrow().position(), Column.of(column.number()))))
                .toList();
    }

    private void photograph(GamePage tab, Lesson lesson, String what) {
        Path picture = Path.of("target", "lessons", lesson.slug(), "%02d-%s.png".formatted(++pictures, what));
        tab.awaitScreen().page().screenshot(new Page.ScreenshotOptions().setPath(picture));
    }
}
