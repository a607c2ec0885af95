package fourinarow.web.page.screens.history;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Result;
import fourinarow.play.messages.Message;
import fourinarow.play.review.Accuracies;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A row for each finished game, which leads to its review. */
final class GameList {
    private final View root;
    private final Consumer<Result> delete;
    private final List<View> rows = new ArrayList<>();
    private List<Result> shown = List.of();

    GameList(View root, Consumer<Result> delete) {
        this.root = root;
        this.delete = delete;
    }

    void show(List<Result> results, Accuracies accuracies) {
        if (results.size() < shown.size() || !results.subList(0, shown.size()).equals(shown)) {
            root.clear();
            rows.clear();
        }
        shown = results;
        for (int i = 0; i < results.size(); i++) {
            if (i == rows.size()) {
                rows.add(root.add(row(results.get(i))));
            }
            Optional<Message> accuracy =
                    accuracies.of(results.get(i)).map(known -> HistoryWords.share(known.percent()));
            rows.get(i).part("accuracy").text(accuracy.orElse(say("pending-figure")));
        }
    }

    View link(int index) {
        return rows.get(index).find("a");
    }

    private View row(Result result) {
        View row = View.create("game-row");
        row.find("a").set("href", Route.REVIEW.address(result.id()).link());
        row.part("token")
                .set("data-side", result.player().or(result.outcome()::winner).orElse(Side.RED));
        row.part("result").flag("data-won", result.isWin()).text(HistoryWords.result(result));
        row.part("opponent").text(HistoryWords.game(result, Words.you()));
        row.part("date").text(Words.date(result.at()));
        row.part("delete").onPress(() -> delete.accept(result));
        return row;
    }
}
