package fourinarow.web.page.screens.history;

import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Rules;
import fourinarow.play.game.Mode;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.game.RulesWords;
import fourinarow.play.history.HistoryWords;
import fourinarow.play.history.Scoreboards;
import fourinarow.play.history.Statistics;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Scoreboard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Wins, losses and streaks against each opponent, for one game at a time. */
final class StatisticsTable {
    private final Screen screen;
    private final Map<Rung, View> rungs = new HashMap<>();
    private final View online;
    private List<Rules> played = List.of();

    StatisticsTable(Screen screen) {
        this.screen = screen;
        for (Rung rung : Rung.values()) {
            rungs.put(rung, addRow(PlayerWords.name(rung), PlayerWords.level(rung)));
        }
        online = addRow(PlayerWords.kind(Mode.ONLINE), Message.NONE);
        screen.part("rules").on("change", event -> screen.update());
        screen.part("reset").onPress(() -> ResetDialog.open(screen));
    }

    void draw(Scoreboards scoreboards) {
        Rules rules = chosenRules(scoreboards);
        rungs.forEach((rung, row) ->
                drawRow(row, scoreboards.against(rung, rules), rung.level().isPresent()));
        drawRow(online, scoreboards.in(Mode.ONLINE, rules), false);
        screen.part("reset").enable(!scoreboards.inUse().isEmpty());
        Statistics shared = scoreboards.in(Mode.TWO_PLAYERS, rules);
        screen.part("two-players").show(shared.games() > 0).text(HistoryWords.twoPlayers(shared));
    }

    private View addRow(Message name, Message level) {
        View row = screen.part("levels").add(View.create("level-row"));
        row.part("kind").text(name);
        row.part("level").text(level);
        return row;
    }

    /** The game whose statistics show. The choice appears once there is more than one. */
    private Rules chosenRules(Scoreboards scoreboards) {
        Set<Rules> all = new LinkedHashSet<>();
        scoreboards.inUse().forEach(latest -> all.add(latest.rules()));
        all.add(Rules.CLASSIC);
        View choice = screen.part("rules").show(all.size() > 1);
        if (!all.equals(new HashSet<>(played))) {
            played = new ArrayList<>(all);
            choice.clear();
            played.forEach(rules -> choice.add(View.create("option"))
                    .set("value", rules.toString())
                    .text(RulesWords.name(rules)));
        }
        return Rules.of(choice.value());
    }

    private static void drawRow(View row, Statistics statistics, boolean evenIfEmpty) {
        boolean shown = evenIfEmpty || statistics.games() > 0;
        row.show(shown);
        if (shown) {
            Scoreboard.fill(row, statistics);
        }
    }
}
