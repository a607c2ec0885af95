package fourinarow.web.page.screens.review;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.analysis.AnalysisWords;
import fourinarow.play.analysis.Walk;
import fourinarow.play.answers.Answers;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Scene;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.game.Start;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Result;
import fourinarow.play.messages.Message;
import fourinarow.play.review.Accuracies;
import fourinarow.play.review.Focus;
import fourinarow.play.review.MomentWords;
import fourinarow.play.review.Review;
import fourinarow.play.review.ReviewStudy;
import fourinarow.play.review.ReviewWords;
import fourinarow.play.review.Siege;
import fourinarow.play.review.Verdicts;
import fourinarow.play.study.Study;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Asker;
import fourinarow.web.page.widgets.Autoplay;
import fourinarow.web.page.widgets.DeadEndScreen;
import fourinarow.web.page.widgets.NamedStudy;
import fourinarow.web.page.widgets.Pager;
import fourinarow.web.page.widgets.ScoreRow;
import fourinarow.web.page.widgets.ShareDialog;
import fourinarow.web.page.widgets.Timeline;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The review of a saved result, or of the moves in a link. It fills in as the verdicts arrive. */
public final class ReviewScreen extends Screen {

    private static final int ANSWER_MILLIS = 500;

    private final Optional<Result> result;
    private final Answers answers = new Answers();
    private final Accuracies accuracies = new Accuracies(page.store(), answers);
    private final PlayableBoard board;
    private final ScoreRow scores;
    private final Graph graph = new Graph(part("graph"), this::goTo);
    private final MomentList moments = new MomentList(part("moments"), this::goTo);
    private final Pager pager = new Pager(this);
    private final CoachCard coach = new CoachCard(this, pager, this::act);
    private final Timeline timeline;
    private final Autoplay<Focus> autoplay = new Autoplay<>(this, next -> apply(Review::tick));
    private final Set<Integer> noted = new HashSet<>();
    private Review review;
    private boolean working;
    /** Whether the review becomes a study as soon as all its notes are known. */
    private boolean studying;

    private ReviewScreen(Page page, Replay game, Optional<Result> result) {
        super(page, "review");
        this.result = result;
        board = new PlayableBoard(this, game.rules(), this::drop);
        scores = new ScoreRow(this, game.rules());
        Address address = page.address();
        Start start = result.map(Result::start).orElse(Links.given(address, game.first(game.length() - 1)));
        Optional<Side> player = result.flatMap(Result::player).or(() -> Links.side(address, "as"));
        Review told = Review.of(new Verdicts(game, start, answers), player);
        Review opened = address.parameter("list").equals(Optional.of("moves")) ? told.toggleMoves() : told;
        // Back from the analysis board returns to the same move.
        review = address.number("move")
                .filter(move -> move > start.discs() && move <= game.length())
                .map(opened::to)
                .orElse(opened);
        pager.withArrows(() -> !review.listsMoves());
        timeline = new Timeline(this, start, discs -> apply(now -> now.step(discs)), this::goTo);

        part("list").onPress(() -> apply(Review::toggleMoves));
        part("analyse")
                .onPress(() -> go(Links.analysis(Walk.toEndOf(game, start).to(review.at()))));
        part("share")
                .onPress(() -> ShareDialog.open(this, game, List.of(), start.isEmpty(), Links.review(game, start)));
        part("study").onPress(() -> {
            studying = true;
            update();
        });
    }

    public static Screen open(Page page) {
        String named = page.address().value();
        Optional<Result> result = page.results().find(named);
        Optional<Replay> game =
                result.flatMap(Result::game).or(() -> Replay.parse(named)).filter(moves -> moves.length() > 0);
        return game.isPresent()
                ? new ReviewScreen(page, game.get(), result)
                : new DeadEndScreen(page, "no-review", ReviewWords.nothingToReview(named, result.isPresent()));
    }

    @Override
    protected void proceed() {
        ReviewStudy study = new ReviewStudy(review, Words::of);
        working = Asker.ask(this, answers, studying ? study.questions() : review.wanted());
        autoplay.schedule(review.due(), ANSWER_MILLIS);
        noteMistakes();
        // So that History need not judge the game again.
        result.ifPresent(accuracies::settle);
        if (studying && !working) {
            Message name = result.map(game -> say("review.study-name")
                            .with("game", HistoryWords.game(game, Words.you()))
                            .with("date", Words.date(game.at())))
                    .orElse(say("review.study-unnamed"));
            Study made = study.study(name);
            NamedStudy saved = NamedStudy.stored(made, page.studies().add(made));
            go(saved.namedIn(Route.STUDY.address(), review.verdicts().game().first(review.at())));
        }
    }

    @Override
    protected void draw() {
        Verdicts verdicts = review.verdicts();
        root().flag("data-working", working).flag("data-listing", review.listsMoves());
        ReviewWords.Card card = ReviewWords.card(review);
        Scene scene = pager.show(card.steps()).scene();
        board.show(
                scene,
                review.takesDisc()
                        || (review.asks()
                                && scene.game().equals(review.focus().move().before())
                                && pager.isAtFirst()));
        if (review.listsMoves() && review.focus() instanceof Focus.Look look && !review.isOverview()) {
            scores.show(
                    look.options(), Optional.of(look.move().move()), look.move().isError() && pager.hasNext());
        } else {
            scores.hide();
        }
        coach.show(review, card, working);
        Message opening = review.focus() instanceof Siege siege
                ? AnalysisWords.arrival(siege.game())
                : card.place().asSentence().then(card.headline().asSentence());
        narrate((pager.isAtFirst() ? opening : Message.NONE).then(pager.spoken()));
        part("list").text(say("review.list").with("moves", review.listsMoves()));
        part("analyse").show(review.listsMoves());
        part("study")
                .show(!review.listsMoves())
                .enable(!studying)
                .text(studying ? CoachWords.pending(true) : say("review.study"));
        part("progress").text(ReviewWords.progress(review));
        moments.show(review.story().moments().orElse(List.of()), review.at());
        timeline.show(verdicts.game(), review.at());
        timeline.allow(review.canStepBack(), review.canStepOn());
        for (JudgedMove move : verdicts.by(Optional.empty())) {
            if (review.listsMoves() && move.isSettled()) {
                timeline.judge(
                        move.number(), MomentWords.mark(move), MomentWords.label(review.momentAt(move.number())));
            }
        }
        Side side = review.player().orElse(Side.RED);
        part("chances")
                .text(say("chances.graph")
                        .with("own", review.player().isPresent())
                        .with("side", BoardWords.side(side)));
        graph.show(review, side);
    }

    private void act(Review.Action action) {
        apply(now -> now.act(action));
        if (review.takesDisc()) {
            board.focus();
        } else {
            focus(root());
        }
    }

    private void goTo(int move) {
        apply(now -> now.to(move));
    }

    private void drop(Move column) {
        apply(now -> now.drop(column));
        if (review.focus() instanceof Focus.Retry) {
            focus(root());
        }
    }

    private void apply(UnaryOperator<Review> gesture) {
        review = gesture.apply(review);
        page.router()
                .note(page.address().with("move", review.at()).with("list", review.listsMoves() ? "moves" : "moments"));
        update();
    }

    /** The player's own mistakes become puzzles; those in someone else's game do not. */
    private void noteMistakes() {
        boolean own = result.isPresent() || review.player().isPresent();
        for (JudgedMove error : review.verdicts().errors(review.player())) {
            if (own && answers.next(error.questions()).isEmpty() && noted.add(error.number())) {
                page.mistakes().note(error, result.map(Result::at).orElse(0L));
            }
        }
    }
}
