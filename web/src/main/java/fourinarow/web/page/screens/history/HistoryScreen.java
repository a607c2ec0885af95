package fourinarow.web.page.screens.history;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.answers.Answers;
import fourinarow.play.history.GameKind;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.history.Statistics;
import fourinarow.play.messages.Message;
import fourinarow.play.review.Accuracies;
import fourinarow.play.review.Accuracy;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Asker;
import fourinarow.web.page.widgets.Confirmation;
import fourinarow.web.page.widgets.Scoreboard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Statistics for every level, and the finished games, newest first. Their accuracy is worked out while they show. */
public final class HistoryScreen extends Screen {
    private static final int GAMES_AT_A_TIME = 20;
    private static final int GAMES_TO_KEEP = 1000;

    private final Results results = page.results();
    private final Answers answers = new Answers();
    private final Accuracies accuracies = new Accuracies(page.store(), answers);
    private final GameList games = new GameList(part("games"), result -> confirmDeletion(List.of(result)));
    private final Map<GameKind, View> levels = new HashMap<>();
    private boolean working;

    public HistoryScreen(Page page) {
        super(page, "history");
        for (GameKind kind : GameKind.values()) {
            if (kind != GameKind.TWO_PLAYERS) {
                View row = part("levels").add(View.create("level-row"));
                row.part("kind").text(HistoryWords.kind(kind));
                levels.put(kind, row);
            }
        }
        part("more").onPress(this::showMore);
        part("delete-older")
                .text(say("history.delete-older").with("games", GAMES_TO_KEEP))
                .onPress(() ->
                        confirmDeletion(results.all().subList(0, results.all().size() - GAMES_TO_KEEP)));
    }

    @Override
    protected void proceed() {
        working = Asker.ask(this, answers, accuracies.wanted(listed()));
    }

    @Override
    protected void draw() {
        int all = results.all().size();
        List<Result> listed = listed();
        root().flag("data-working", working);
        part("empty").show(all == 0);
        root().all("[data-needs-games]").forEach(card -> card.show(all > 0));
        levels.forEach((kind, row) -> {
            Statistics statistics = results.statistics(kind);
            Scoreboard.fill(row.show(kind.level().isPresent() || statistics.games() > 0), statistics);
        });
        Statistics shared = results.statistics(GameKind.TWO_PLAYERS);
        part("two-players").show(shared.games() > 0).text(HistoryWords.twoPlayers(shared));

        List<Integer> percents = new ArrayList<>();
        for (Result result : listed) {
            if (result.player().isPresent()) {
                accuracies.of(result).flatMap(Accuracy::percent).ifPresent(percent -> percents.add(0, percent));
            }
        }
        AccuracyPlot.draw(part("plot"), percents);
        games.show(listed, accuracies);
        part("more").show(listed.size() < all);
        part("delete-older").show(all > GAMES_TO_KEEP);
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
            for (Result result : doomed) {
                accuracies.forget(result);
                results.delete(result);
            }
            focus(root());
            announce(say("history.deleted").with("games", doomed.size()));
        });
    }
}
