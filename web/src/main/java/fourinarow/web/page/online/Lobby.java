package fourinarow.web.page.online;

import fourinarow.engine.game.Game;
import fourinarow.play.board.Scene;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.RoomState;
import fourinarow.web.page.board.PlayableBoard;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Screen;

/** What the screens before a game share: a board to look at, and a card beside it. */
abstract class Lobby implements OnlineScreens.Face {
    final Page page;
    private final Screen screen;
    private String trouble = "";

    Lobby(Page page, String card, Game game) {
        this.page = page;
        screen = open(page, card, game);
    }

    /** A card that says why there is no game here, and leads to a new one. */
    static void deadEnd(Page page, String card) {
        page.announce(open(page, card, Game.NEW).part("card").find("h2").text() + ".");
    }

    private static Screen open(Page page, String card, Game game) {
        Screen screen = Screen.open(page, "lobby");
        new PlayableBoard(page, screen, column -> {}).show(Scene.of(game), false);
        Browser.setTitle(
                PageWords.title(screen.part("card").add(View.create(card)).get("data-title")));
        OnlineScreens.offerNewGame(screen);
        return screen;
    }

    @Override
    public Screen screen() {
        return screen;
    }

    View part(String name) {
        return screen.part(name);
    }

    void drawTrouble(RoomState visit) {
        String now = LobbyWords.trouble(visit, Socket.isDeviceOnline());
        part("trouble").text(now).show(!now.isEmpty());
        if (!now.isEmpty() && !now.equals(trouble)) {
            page.announce(now);
        }
        trouble = now;
    }
}
