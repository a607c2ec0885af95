package fourinarow.web.page.screens.history;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.worker.Question;
import fourinarow.play.answers.Answers;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.ladder.Career;
import fourinarow.play.ladder.LadderWords;
import fourinarow.play.ladder.Rating;
import fourinarow.play.messages.Message;
import fourinarow.play.progress.Deletion;
import fourinarow.play.progress.Habits;
import fourinarow.play.puzzle.Series;
import fourinarow.play.review.Accuracies;
import fourinarow.play.review.Accuracy;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Confirmation;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Asker;
import fourinarow.web.page.widgets.LookPicker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The rating, the commonest error, statistics for every opponent, and the finished games, newest first. Their accuracy is worked out while they show. */
public final class ProgressScreen extends Screen {
    private static final int GAMES_AT_A_TIME = 20;
    private static final int GAMES_TO_KEEP = 1000;
    private static final int RATINGS_PLOTTED = 50;
    private static final int RATING_STEP = 100;

    private final Results results = page.results();
    private final Answers answers = new Answers();
    private final Accuracies accuracies = new Accuracies(page.store(), answers);
    private final GameList games = new GameList(part("games"), result -> confirmDeletion(List.of(result)));
    private final StatisticsTable statistics = new StatisticsTable(this);
    private final Habits habits = new Habits(page.store(), results, page.mistakes(), answers);
    private final LookPicker looks = new LookPicker(this);
    private boolean painted = page.router().wasScrolled();
    private boolean working = true;

    public ProgressScreen(Page page) {
        super(page, "history");
        // Judging and the list of games take a while to set up, and the top of the screen should not wait for them.
        Browser.afterPaint(() -> {
            painted = true;
            update();
        });
        part("more").onPress(this::showMore);
        part("delete-older")
                .text(say("history.delete-older").with("games", GAMES_TO_KEEP))
                .onPress(() ->
                        confirmDeletion(results.all().subList(0, results.all().size() - GAMES_TO_KEEP)));
    }

    @Override
    protected void proceed() {
        if (painted) {
            List<Question<? extends Optional<?>>> wanted = habits.wanted();
            working = Asker.ask(this, answers, wanted.isEmpty() ? accuracies.wanted(listed()) : wanted);
        }
    }

    @Override
    protected void draw() {
        int all = results.all().size();
        List<Result> listed = listed();
        root().flag("data-working", working);
        part("empty").show(all == 0);
        root().all("[data-needs-games]").forEach(card -> card.show(all > 0));
        statistics.draw(results.scoreboards());

        List<Integer> percents = new ArrayList<>();
        for (Result result : listed) {
            if (result.player().isPresent()) {
                accuracies.of(result).flatMap(Accuracy::percent).ifPresent(percent -> percents.add(0, percent));
            }
        }
        Plot.draw(part("accuracy-plot"), percents, 0, 100, percent -> HistoryWords.share(Optional.of(percent)));
        part("trend").text(working ? say("coach.working") : HistoryWords.trend(percents));
        drawRating(page.career());
        looks.draw();
        drawHabit(habits.commonest());
        games.show(painted ? listed : List.of(), accuracies);
        part("more").show(listed.size() < all);
        part("delete-older").show(all > GAMES_TO_KEEP);
    }

    private void drawRating(Career career) {
        List<Rating> all = career.settled();
        List<Integer> points = all.subList(Math.max(0, all.size() - RATINGS_PLOTTED), all.size()).stream()
                .map(Rating::points)
                .toList();
        part("rating-card").show(!all.isEmpty());
        part("unsettled").show(all.isEmpty() && !career.games().isEmpty());
        if (!all.isEmpty()) {
            int low = Math.floorDiv(Collections.min(points), RATING_STEP) * RATING_STEP;
            int high = (Math.floorDiv(Collections.max(points), RATING_STEP) + 1) * RATING_STEP;
            Plot.draw(part("rating-plot"), points, low, high, Message::number);
            part("rating").text(LadderWords.rating(career));
        }
    }

    /** What can be seen is practised as puzzles, and what cannot is looked at again. */
    private void drawHabit(Optional<Habits.Habit> commonest) {
        // The card keeps its place while the games are judged.
        part("habit-card").show(habits.hasGames()).flag("data-known", commonest.isPresent());
        part("habit-words").text(working ? say("coach.working") : say("history.no-habit"));
        commonest.ifPresent(habit -> {
            boolean visible = habit.kind().compareTo(ErrorKind.PLAN) <= 0;
            Address practice = visible
                    ? Route.PUZZLES.address(Series.MISTAKES)
                    : Route.REVIEW.address(habit.latest().id());
            part("habit").text(CoachWords.kind(habit.kind()));
            part("habit-words")
                    .text(say("history.habit-count")
                            .with("times", habit.times())
                            .with("games", habit.games())
                            .then(say("history.habit-advice").with("kind", habit.kind())));
            part("practise")
                    .set("href", practice.link())
                    .text(say("history.practise").with("visible", visible));
        });
    }

    /** Their number is in the address, so that Back finds the list as long as it was. */
    private List<Result> listed() {
        List<Result> all = results.all();
        int wanted = Math.max(GAMES_AT_A_TIME, page.address().number("games").orElse(0));
        List<Result> newest = new ArrayList<>(all.subList(Math.max(0, all.size() - wanted), all.size()));
        Collections.reverse(newest);
        return newest;
    }

    private void showMore() {
        int shown = listed().size();
        page.router().note(page.address().with("games", shown + GAMES_AT_A_TIME));
        games.show(listed(), accuracies);
        focus(games.link(shown));
        update();
    }

    private void confirmDeletion(List<Result> doomed) {
        Message question = say("history.delete-question").with("games", doomed.size());
        new Confirmation(question, say("history.delete-detail"), say("cancel"), say("history.delete")).ask(this, () -> {
            doomed.forEach(new Deletion(page.store(), results, page.matches())::delete);
            focus(root());
            announce(say("history.deleted").with("games", doomed.size()));
        });
    }
}
