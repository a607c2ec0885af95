package fourinarow.web.page.screens.online;

import fourinarow.play.board.Scene;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.Pass;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.board.BoardView;
import java.util.List;

/** Every room in which this browser has a seat. Continue opens only the latest. */
public final class RoomsScreen extends Screen {
    private List<Pass> shown = List.of();

    public RoomsScreen(Page page) {
        super(page, "rooms");
    }

    @Override
    protected void draw() {
        List<Pass> seats = page.passes().seats();
        seats.sort((a, b) -> Boolean.compare(b.isUnfinished(), a.isUnfinished()));
        part("none").show(seats.isEmpty());
        if (!seats.equals(shown)) {
            shown = seats;
            View list = part("list").clear();
            seats.forEach(pass -> list.add(entry(pass)));
        }
    }

    private static View entry(Pass pass) {
        View entry = View.create("rooms-entry");
        entry.find("a").set("href", Route.ROOM.address(pass.room()).link());
        entry.part("opponent").text(LobbyWords.opponent(pass));
        entry.part("last-seen").text(LobbyWords.lastSeen(pass));
        new BoardView(entry.part("diagram")).show(Scene.of(pass.game()));
        return entry;
    }
}
