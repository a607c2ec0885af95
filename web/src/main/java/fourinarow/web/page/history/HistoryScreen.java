package fourinarow.web.page.history;

import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.answers.Answers;
import fourinarow.play.history.GameKind;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Result;
import fourinarow.play.history.Statistics;
import fourinarow.play.match.MatchWords;
import fourinarow.play.review.Accuracies;
import fourinarow.play.review.Accuracy;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;
import fourinarow.web.page.match.Scoreboard;
import fourinarow.web.page.study.Asker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Statistics for every level, and the finished games, newest first. Their accuracy is worked out while they show. */
public final class HistoryScreen {
    private static final int GAMES_AT_A_TIME = 20;

    private final Archive archive;
    private final Screen screen;
    private final Accuracies accuracies;
    private final Asker asker;
    private final JSObject dates = dateFormat();
    private final List<Result> newestFirst = new ArrayList<>();
    private final List<View> rows = new ArrayList<>();

    private HistoryScreen(Page page) {
        archive = new Archive(page.store());
        screen = Screen.open(page, "history");
        Answers answers = new Answers();
        accuracies = new Accuracies(page.store(), answers);
        asker = new Asker(page, answers, this::drawAccuracy);
    }

    public static void open(Page page) {
        new HistoryScreen(page).start();
    }

    private void start() {
        if (!archive.readSome()) {
            screen.after(0, this::start);
            return;
        }
        newestFirst.addAll(archive.all());
        Collections.reverse(newestFirst);
        screen.part("empty").show(newestFirst.isEmpty());
        screen.root().all("[data-needs-games]").forEach(card -> card.show(!newestFirst.isEmpty()));
        Tally tally = archive.tally();
        for (GameKind kind : GameKind.values()) {
            drawStatistics(kind, tally.of(kind));
        }
        screen.part("more").onPress(() -> {
            int first = rows.size();
            addGames();
            rows.get(first).find("a").focus();
        });
        screen.soon(this::addGames);
        screen.soon(() -> screen.root().set("aria-busy", false));
    }

    private void drawStatistics(GameKind kind, Statistics statistics) {
        if (kind == GameKind.TWO_PLAYERS) {
            screen.part("two-players").show(statistics.games() > 0).text(HistoryWords.twoPlayers(statistics));
        } else if (kind.level().isPresent() || statistics.games() > 0) {
            View row = screen.part("levels").add(View.create("level-row"));
            row.part("kind").text(MatchWords.kind(kind));
            Scoreboard.fill(row, statistics);
        }
    }

    private void addGames() {
        int end = Math.min(newestFirst.size(), rows.size() + GAMES_AT_A_TIME);
        for (Result result : newestFirst.subList(rows.size(), end)) {
            View row = screen.part("games").add(View.create("game-row"));
            row.find("a").set("href", Route.REVIEW.link(result.id()));
            Side side = result.player().or(result.outcome()::winner).orElse(Side.RED);
            row.part("token").set("data-side", Slugs.of(side));
            row.part("result")
                    .flag("data-won", result.player().isPresent() && result.isWin())
                    .text(HistoryWords.result(result));
            row.part("opponent").text(HistoryWords.opponent(result));
            row.part("date").text(date(dates, (double) result.at()));
            rows.add(row);
        }
        screen.part("more").show(end < newestFirst.size());
        screen.soon(this::drawAccuracy);
    }

    private void drawAccuracy() {
        List<Result> listed = newestFirst.subList(0, rows.size());
        List<Integer> percents = new ArrayList<>();
        for (int i = 0; i < listed.size(); i++) {
            Optional<Accuracy> accuracy = accuracies.of(listed.get(i));
            rows.get(i).part("accuracy").text(HistoryWords.accuracy(accuracy));
            if (listed.get(i).player().isPresent()) {
                accuracy.flatMap(Accuracy::percent).ifPresent(percent -> percents.add(0, percent));
            }
        }
        AccuracyPlot.draw(screen.part("plot"), percents);
        screen.root().flag("data-working", asker.ask(accuracies.wanted(listed)));
    }

    @JSBody(script = "return new Intl.DateTimeFormat([], {dateStyle: 'medium', timeStyle: 'short'});")
    private static native JSObject dateFormat();

    // A backup may hold a time that no calendar has, and the format would throw.
    @JSBody(
            params = {"format", "millis"},
            script = "return isNaN(new Date(millis)) ? '' : format.format(millis);")
    private static native String date(JSObject format, double millis);
}
