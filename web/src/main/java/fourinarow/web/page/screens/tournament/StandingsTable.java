package fourinarow.web.page.screens.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.tournament.FollowedTournament;
import fourinarow.play.tournament.TournamentWords;
import fourinarow.web.page.dom.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The rows of the standings. They stay in place and change their words, so that the focus is never lost. */
final class StandingsTable {
    /** All that a row shows. */
    private record Row(Standing standing, Stage stage, boolean own) {}

    private final View body;
    private final Consumer<Standing> edit;
    private final List<View> views = new ArrayList<>();
    private List<Row> shown = List.of();

    StandingsTable(View into, Consumer<Standing> edit) {
        body = into.add(View.create("standings")).find("tbody");
        this.edit = edit;
    }

    void draw(List<Standing> standings, FollowedTournament state) {
        int own = state.you().map(Standing::player).orElse(0);
        List<Row> rows = new ArrayList<>();
        standings.forEach(standing -> rows.add(new Row(standing, state.stage(), standing.player() == own)));
        while (views.size() > rows.size()) {
            views.remove(views.size() - 1).remove();
        }
        for (int i = 0; i < rows.size(); i++) {
            if (i == views.size()) {
                add(i);
            }
            // There may be hundreds, and few change at a time.
            if (i >= shown.size() || !shown.get(i).equals(rows.get(i))) {
                fill(views.get(i), rows.get(i));
            }
        }
        shown = rows;
    }

    private void add(int index) {
        View view = body.add(View.create("standing"));
        view.part("edit").onPress(() -> edit.accept(shown.get(index).standing));
        views.add(view);
    }

    private static void fill(View view, Row row) {
        Standing standing = row.standing;
        view.set("aria-current", row.own).flag("data-out", standing.out() && row.stage != Stage.OVER);
        view.part("rank").text(Message.number(standing.rank()));
        view.part("player").text(standing.name());
        view.part("activity")
                .text(TournamentWords.activity(standing, row.stage))
                .flag("data-playing", standing.playing());
        view.part("wins").text(Message.number(standing.wins()));
        view.part("draws").text(Message.number(standing.draws()));
        view.part("losses").text(Message.number(standing.losses()));
        view.part("points").text(Message.number(standing.points()));
        view.part("edit").set("aria-label", say("tournament.edit").with("name", standing.name()));
    }
}
