package fourinarow.web.page.screens.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.board.Scene;
import fourinarow.play.protocol.TournamentState.LiveGame;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.widgets.board.BoardView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Small boards of the leaders' games, each a link to watch it. A game keeps its board for as long as it is listed. */
final class LiveGames {
    private record Entry(View view, BoardView board) {}

    private final View section;
    private final Address standings;
    private final Map<String, Entry> entries = new HashMap<>();

    LiveGames(View section, Address standings) {
        this.section = section;
        this.standings = standings;
    }

    void draw(List<LiveGame> games) {
        section.show(!games.isEmpty());
        Map<String, Entry> ended = new HashMap<>(entries);
        for (LiveGame game : games) {
            ended.remove(game.room());
            Entry entry = entries.computeIfAbsent(game.room(), this::add);
            entry.view
                    .find("a")
                    .set(
                            "aria-label",
                            say("tournament.watch").with("red", game.red()).with("yellow", game.yellow()));
            entry.view.part("red").text(game.red());
            entry.view.part("yellow").text(game.yellow());
            entry.board.show(Scene.of(game.game()));
        }
        ended.forEach((room, entry) -> {
            entries.remove(room);
            entry.view.remove();
        });
    }

    private Entry add(String room) {
        View view = section.find("ul").add(View.create("live-game"));
        view.find("a").set("href", standings.with(TournamentVisit.WATCH, room).link());
        return new Entry(view, new BoardView(view.part("diagram")));
    }
}
