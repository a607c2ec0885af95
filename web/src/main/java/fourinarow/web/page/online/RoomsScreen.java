package fourinarow.web.page.online;

import fourinarow.play.board.Scene;
import fourinarow.play.online.OnlineWords;
import fourinarow.play.online.Pass;
import fourinarow.play.online.Passes;
import fourinarow.web.page.board.BoardView;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;
import java.util.List;

/** Every room in which this browser has a seat. Continue opens only the latest. */
public final class RoomsScreen {
    private RoomsScreen() {}

    public static void open(Page page) {
        Screen screen = Screen.open(page, "rooms");
        List<Pass> seats = new Passes(page.store(), Browser::now, Browser::random).seats();
        screen.part("none").show(seats.isEmpty());
        seats.sort((a, b) -> Boolean.compare(b.isUnfinished(), a.isUnfinished()));
        for (Pass pass : seats) {
            View entry = screen.part("list").add(View.create("rooms-entry"));
            entry.find("a").set("href", Route.ROOM.link(pass.room()));
            entry.part("opponent").text(OnlineWords.opponent(pass));
            entry.part("last-seen").text(OnlineWords.lastSeen(pass));
            new BoardView(entry.part("diagram")).show(Scene.of(pass.game()));
        }
    }
}
