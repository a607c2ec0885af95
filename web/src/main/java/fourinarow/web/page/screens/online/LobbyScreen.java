package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Replay;
import fourinarow.play.board.Scene;
import fourinarow.play.messages.Message;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.TermsWords;
import fourinarow.play.protocol.Token;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.navigation.Visit;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.platform.Socket;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.Optional;

/** A screen before an online game: a board to look at, and a card beside it. */
public class LobbyScreen extends Screen {
    private final Optional<RoomClient> client;
    private final PlayableBoard board = new PlayableBoard(this, column -> {});

    /** A dead end, whose card says why there is no game here. */
    public LobbyScreen(Page page, String card) {
        this(page, card, Optional.empty());
        announce(say("name").with("name", part("card").find("h2").text()).asSentence());
    }

    LobbyScreen(Page page, String card, RoomClient client) {
        this(page, card, Optional.of(client));
    }

    private LobbyScreen(Page page, String card, Optional<RoomClient> client) {
        super(page, "lobby");
        this.client = client;
        root().set("data-title", part("card").add(View.create(card)).get("data-title"));
        RoomVisit.offerNewGame(this);
    }

    /** The dead end of a link to this room or tournament, if it can lead nowhere. */
    public static Optional<Visit> deadEnd(Page page, String id) {
        return OnlineServer.exists() && Token.ROOM.fits(id)
                ? Optional.empty()
                : Optional.of(() -> new LobbyScreen(page, OnlineServer.exists() ? "room-cut-short" : "room-unserved"));
    }

    /** For a card that has a place for them. */
    final Message showTerms(RoomClient line) {
        Message terms = TermsWords.of(line.state().room().terms());
        part("terms").text(terms).show(!terms.isNone());
        return terms;
    }

    @Override
    protected void draw() {
        board.show(Scene.of(client.map(LobbyScreen::game).orElse(Replay.NEW)), false);
        client.ifPresent(line -> {
            Message trouble = LobbyWords.trouble(line.state(), Socket.isDeviceOnline());
            part("trouble").text(trouble).show(!trouble.isNone());
            narrate(trouble);
        });
    }

    private static Replay game(RoomClient line) {
        return line.state().feed().seen().isPresent()
                ? line.state().game()
                : line.saved().summary().game();
    }
}
