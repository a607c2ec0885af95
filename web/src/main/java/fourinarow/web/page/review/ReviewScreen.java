package fourinarow.web.page.review;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.history.Result;
import fourinarow.play.puzzle.Mistakes;
import fourinarow.play.review.Accuracies;
import fourinarow.play.review.Focus;
import fourinarow.play.review.Refutation;
import fourinarow.play.review.Review;
import fourinarow.play.review.ReviewWords;
import fourinarow.play.review.Verdicts;
import fourinarow.web.page.board.PlayableBoard;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;
import fourinarow.web.page.study.Asker;
import fourinarow.web.page.study.Autoplay;
import fourinarow.web.page.study.ScoreRow;
import fourinarow.web.page.study.ShareDialog;
import fourinarow.web.page.study.Timeline;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;

/** The review of a saved result, or of the moves in a link. It fills in as the verdicts arrive. */
public final class ReviewScreen {
    private static final int READING_MILLIS = 1600;
    private static final int DISC_MILLIS = 650;
    private static final int BUTTONS = 2;

    private final Page page;
    private final Optional<Result> result;
    private final Accuracies accuracies;
    private final Screen screen;
    private final PlayableBoard board;
    private final ScoreRow scores;
    private final Timeline timeline;
    private final Graph graph;
    private final Asker asker;
    private final Autoplay<Refutation> autoplay;
    private final Set<Integer> noted = new HashSet<>();
    private final List<Runnable> drawing = List.of(
            this::drawBoard, this::drawScores, this::drawCard, this::drawTimeline, this::drawGraph, this::carryOn);
    private final Runnable noteFindings = this::noteFindings;
    private final Runnable noteMove = this::noteMove;
    private Review review;
    private String announced = "";

    private ReviewScreen(Page page, Screen screen, Game game, Optional<Side> player, Optional<Result> result) {
        this.page = page;
        this.result = result;
        Answers answers = new Answers();
        review = Review.of(game, player, answers);
        accuracies = new Accuracies(page.store(), answers);
        this.screen = screen;
        board = new PlayableBoard(page, screen, this::drop);
        scores = new ScoreRow(screen);
        IntConsumer goTo = number -> apply(now -> now.to(number));
        timeline = new Timeline(screen, discs -> apply(now -> now.step(discs)), goTo);
        graph = new Graph(screen.part("graph"), goTo);
        asker = new Asker(page, answers, this::answered);
        autoplay = new Autoplay<>(screen, line -> apply(Review::tick));
    }

    public static void open(Page page) {
        Screen.open(page, "review", screen -> findGame(page, screen));
    }

    private static void findGame(Page page, Screen screen) {
        String named = Route.REVIEW.value().orElse("");
        Optional<Result> result = page.results().find(named);
        Optional<Game> game =
                result.flatMap(Result::game).or(() -> Game.parse(named).filter(moves -> moves.length() > 0));
        Optional<Side> player = result.flatMap(Result::player)
                .or(() -> Route.parameter("as").flatMap(side -> Slugs.find(side, Side.values())));
        if (game.isPresent()) {
            screen.soon(() -> new ReviewScreen(page, screen, game.get(), player, result).start());
        } else {
            Screen.open(page, "no-review").part("cause").text(ReviewWords.nothingToReview(named, result.isPresent()));
        }
    }

    private void start() {
        Game game = review.verdicts().game();
        for (int i = 0; i < BUTTONS; i++) {
            int slot = i;
            screen.part("action-" + slot).onPress(() -> act(slot));
        }
        screen.part("analyse")
                .onPress(() -> Route.go(Route.ANALYSIS.link(game.first(review.at())) + "&then="
                        + game.toString().substring(review.at())));
        screen.part("share").onPress(() -> ShareDialog.open(screen, game, Route.REVIEW));
        screen.onRefresh(this::draw);
        // Back from the analysis board returns to the same move.
        for (int number = 1; number <= game.length(); number++) {
            if (Route.parameter("move").equals(Optional.of(Integer.toString(number)))) {
                review = review.to(number);
            }
        }
        draw();
    }

    private void act(int slot) {
        // The buttons may be a step behind the review.
        apply(now -> slot < now.actions().size() ? now.act(now.actions().get(slot)) : now);
        if (review.takesDisc()) {
            board.focus();
        } else if (review.actions().size() < BUTTONS) {
            screen.part("action-0").focus();
        }
    }

    private void drop(Column column) {
        apply(now -> now.drop(column));
        screen.root().focus();
    }

    private void apply(UnaryOperator<Review> gesture) {
        review = gesture.apply(review);
        draw();
        screen.soon(noteMove);
    }

    private void noteMove() {
        // By now the address may be the next screen's.
        if (!Screen.isChanging()) {
            Route.note("move", Integer.toString(review.at()));
        }
    }

    /** The player's own mistakes become puzzles; those in someone else's game do not. */
    private void noteMistakes() {
        boolean own = result.isPresent() || review.player().isPresent();
        for (JudgedMove error : review.verdicts().errors(review.player())) {
            if (own && noted.add(error.number())) {
                new Mistakes(page.store()).note(error.game(), error.judgement().orElseThrow(), Browser.now());
            }
        }
    }

    private void noteFindings() {
        noteMistakes();
        // This stores the accuracy once it is known, so that History need not judge the game again.
        result.ifPresent(accuracies::of);
    }

    private void answered() {
        // The engine need not wait for the drawing.
        ask();
        screen.soon(noteFindings);
        draw();
    }

    private void ask() {
        screen.root().flag("data-working", asker.ask(review.wanted()));
    }

    private void draw() {
        drawing.forEach(screen::soon);
    }

    private void drawBoard() {
        board.show(review.lesson().scene(), review.takesDisc());
    }

    private void drawScores() {
        if (review.lesson() instanceof Focus.Look look && !review.isOverview()) {
            scores.show(look.options(), Optional.of(look.move().column()), look.hidesAnswer());
        } else {
            scores.hide();
        }
    }

    private void carryOn() {
        screen.onceShown(this::ask);
        autoplay.schedule(review.running(), review.canStepBack() ? DISC_MILLIS : READING_MILLIS);
    }

    private void drawCard() {
        Focus lesson = review.lesson();
        ReviewWords.Card card = ReviewWords.card(review);
        screen.part("place").text(card.place());
        screen.part("progress").text(ReviewWords.progress(review));
        screen.part("headline").text(card.headline());
        screen.part("text").text(card.text());
        List<Review.Action> actions = review.actions();
        for (int slot = 0; slot < BUTTONS; slot++) {
            boolean used = slot < actions.size();
            screen.part("action-" + slot).show(used).text(used ? ReviewWords.action(actions.get(slot)) : "");
        }
        String sentence = lesson instanceof Refutation line && line.step() > 0
                ? AnalysisWords.arrival(line.shown()) + (line.stepsLeft() == 0 ? " " + card.headline() + "." : "")
                : card.place() + ". " + card.headline() + ". " + card.text();
        if (!sentence.equals(announced)) {
            announced = sentence;
            page.announce(sentence);
        }
    }

    private void drawTimeline() {
        Verdicts verdicts = review.verdicts();
        timeline.show(verdicts.game(), review.at());
        timeline.allow(review.canStepBack(), review.canStepOn());
        for (JudgedMove move : verdicts.by(Optional.empty())) {
            move.judgement().ifPresent(known -> timeline.judge(move.number(), known.verdict()));
        }
    }

    private void drawGraph() {
        graph.show(review.verdicts(), review.at());
    }
}
