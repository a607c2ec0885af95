package fourinarow.web.page.online;

import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState.Phase;
import fourinarow.play.protocol.Token;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.frame.OnlineServer;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;
import java.util.Optional;

/** A room's route: one line to the server, and whichever screen fits what the server has said. */
public final class OnlineScreens {
    /** One of those screens. */
    interface Face {
        Screen screen();

        void draw();
    }

    private final Page page;
    private final RoomClient client;
    private Optional<Face> face = Optional.empty();
    private Phase phase = Phase.ARRIVING;

    private OnlineScreens(Page page, String room) {
        this.page = page;
        Socket socket = new Socket();
        client = new RoomClient(room, page.store(), socket, Browser::now, Browser::random, this::draw);
        socket.reportTo(client.connection());
    }

    public static void open(Page page) {
        String room = Token.leading(Route.ROOM.value().orElse(""));
        if (!OnlineServer.exists()) {
            Lobby.deadEnd(page, "room-unserved");
        } else if (!Token.ROOM.fits(room)) {
            Lobby.deadEnd(page, "room-cut-short");
        } else {
            new OnlineScreens(page, room).start();
        }
    }

    /** Gives a screen's New game buttons their job. */
    static void offerNewGame(Screen screen) {
        screen.root().all("[data-leaves]").forEach(button -> button.onPress(() -> Route.go(Route.GAME.link())));
    }

    private void start() {
        draw();
        client.connection().start();
    }

    private void draw() {
        Phase now = client.visit().phase();
        if (now == Phase.GONE && client.visit().isCancelled()) {
            // Back must not lead to the invitation that has just been withdrawn.
            Route.swap(Route.GAME.link());
        } else if (now == Phase.GONE) {
            Lobby.deadEnd(page, "room-gone");
        } else {
            if (face.isEmpty() || now != phase) {
                phase = now;
                change();
            }
            face.ifPresent(Face::draw);
        }
    }

    private void change() {
        face = Optional.empty();
        Face next = switch (phase) {
            case INVITING -> new InvitationScreen(page, client);
            case INVITED -> new JoinScreen(page, client);
            case PLAYING -> new RoomScreen(page, client);
            default -> new ArrivalScreen(page, client);
        };
        face = Optional.of(next);
        next.screen().onRefresh(client.connection()::wake);
        // With no face, it is this class that closes the screen, to open the next on the same line.
        next.screen().onClose(() -> face.ifPresent(left -> client.connection().stop()));
    }
}
