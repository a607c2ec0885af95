package fourinarow.web.page.analysis;

import fourinarow.engine.game.Game;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import fourinarow.play.analysis.Analysis;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.play.analysis.Walk;
import fourinarow.web.page.board.PlayableBoard;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;
import fourinarow.web.page.study.Asker;
import fourinarow.web.page.study.ScoreRow;
import fourinarow.web.page.study.ShareDialog;
import fourinarow.web.page.study.Timeline;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Play both sides, with the exact result of every column. The address always holds the position and the moves to come. */
public final class AnalysisScreen {
    private final Page page;
    private final Screen screen;
    private final PlayableBoard board;
    private final ScoreRow scores;
    private final Timeline timeline;
    private final Asker asker;
    private final List<Runnable> drawing =
            List.of(this::drawBoard, this::drawScores, this::drawCard, this::drawTimeline, this::settle);
    private Analysis analysis;
    private boolean working;
    private String problem;
    private String announced = "";

    private AnalysisScreen(Page page, Walk walk, String problem) {
        this.page = page;
        this.problem = problem;
        analysis = Analysis.of(walk);
        screen = Screen.open(page, "analysis");
        board = new PlayableBoard(page, screen, column -> move(now -> now.play(column)));
        scores = new ScoreRow(screen);
        timeline = new Timeline(
                screen, discs -> move(now -> now.to(now.at() + discs)), number -> move(now -> now.to(number)));
        asker = new Asker(page, analysis.answers(), () -> apply(Analysis::caughtUp));
    }

    public static void open(Page page) {
        Reading reading = Notation.read(Route.ANALYSIS.value().orElse(""));
        Game game = reading instanceof Reading.Found found ? found.game() : Game.NEW;
        Game line = Route.parameter("then")
                .flatMap(moves -> Game.parse(game + moves))
                .orElse(game);
        String problem = reading instanceof Refusal refusal ? AnalysisWords.badLink(refusal) : "";
        new AnalysisScreen(page, Walk.toEndOf(line).to(game.length()), problem).start();
    }

    private void start() {
        screen.part("threats").onPress(this::toggleThreats);
        screen.part("why").onPress(() -> apply(Analysis::toggleWhy));
        screen.part("main-line").onPress(() -> {
            move(Walk::backToMain);
            screen.root().focus();
        });
        screen.part("play").onPress(() -> Route.go("?from=" + analysis.game()));
        screen.part("review").onPress(() -> Route.go(Route.REVIEW.link(analysis.game())));
        screen.part("paste").onPress(() -> PasteDialog.open(screen));
        screen.part("share").onPress(() -> ShareDialog.open(screen, analysis.game(), Route.ANALYSIS));
        apply(Route.parameter("why").isPresent() ? Analysis::toggleWhy : UnaryOperator.identity());
    }

    private void toggleThreats() {
        apply(Analysis::toggleThreats);
        if (analysis.showsThreats()) {
            page.announce(AnalysisWords.threats(analysis.game().position()));
        }
    }

    private void move(UnaryOperator<Walk> step) {
        problem = "";
        apply(now -> now.move(step));
        Walk walk = analysis.walk();
        String ahead = walk.line().toString().substring(walk.at());
        Route.replace(Route.ANALYSIS.link(walk.shown()) + (ahead.isEmpty() ? "" : "&then=" + ahead));
    }

    private void apply(UnaryOperator<Analysis> gesture) {
        analysis = gesture.apply(analysis).caughtUp();
        working = asker.ask(analysis.wanted());
        drawing.forEach(screen::soon);
    }

    private void drawBoard() {
        board.show(analysis.scene(), !analysis.game().position().isOver());
    }

    private void drawScores() {
        scores.show(analysis.options(), Optional.empty(), false);
    }

    private void drawCard() {
        boolean over = analysis.game().position().isOver();
        screen.part("place").text(AnalysisWords.place(analysis.game()));
        screen.part("headline").text(AnalysisWords.headline(analysis.options()));
        screen.part("text")
                .flag("data-warning", !problem.isEmpty())
                .text(problem.isEmpty() ? AnalysisWords.advice(analysis) : problem);
        screen.part("threats").set("aria-pressed", analysis.showsThreats());
        screen.part("why")
                .enable(analysis.advice().isPresent())
                .set("aria-pressed", analysis.why() != Analysis.Why.HIDDEN);
        screen.part("play").show(!over);
        screen.part("review").show(over);
    }

    private void drawTimeline() {
        Walk walk = analysis.walk();
        timeline.show(walk.line(), walk.at());
        timeline.branchAfter(walk.fork());
        timeline.allow(walk.at() > 0, walk.at() < walk.line().length());
        screen.part("moves-title").show(!walk.isOnSideLine());
        screen.part("main-line").show(walk.isOnSideLine());
    }

    private void settle() {
        screen.root().flag("data-working", working);
        announce();
    }

    /** The move at once, and again with its result when that has settled. */
    private void announce() {
        String result = " " + AnalysisWords.headline(analysis.options()) + ". " + AnalysisWords.advice(analysis);
        String sentence =
                !problem.isEmpty() ? problem : AnalysisWords.arrival(analysis.game()) + (working ? "" : result);
        if (!sentence.equals(announced)) {
            announced = sentence;
            page.announce(sentence);
        }
    }
}
