package fourinarow.web.page.screens.online;

import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Token;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.OnlineServer;

/** A room's route: one line to the server, and whichever screen fits what the server has said. */
public final class RoomRoute {
    private final Page page;
    private final RoomClient client;
    private RoomState.Phase phase = RoomState.Phase.ARRIVING;
    private Screen screen;

    private RoomRoute(Page page, String room) {
        this.page = page;
        client = RoomLine.open(page, page.passes().to(room), this::changed);
        screen = onTheLine(new LobbyScreen(page, "room-arrival", client));
        client.connection().start();
    }

    public static Screen open(Page page) {
        String room = Token.leading(page.address().value());
        if (!OnlineServer.exists()) {
            return new LobbyScreen(page, "room-unserved");
        }
        return Token.ROOM.fits(room) ? new RoomRoute(page, room).screen : new LobbyScreen(page, "room-cut-short");
    }

    /** Gives a screen's New game buttons their job. */
    static void offerNewGame(Screen screen) {
        screen.root()
                .all("[data-leaves]")
                .forEach(button -> button.onPress(() -> screen.page().router().follow(Route.GAME.address())));
    }

    private void changed() {
        if (client.state().phase() == phase) {
            screen.update();
            return;
        }
        phase = client.state().phase();
        if (phase == RoomState.Phase.GONE && client.state().isCancelled()) {
            // Back must not lead to the invitation that has just been withdrawn.
            page.router().swap(Route.GAME.address());
            return;
        }
        screen = switch (phase) {
            case ARRIVING -> onTheLine(new LobbyScreen(page, "room-arrival", client));
            case INVITING -> onTheLine(new InvitationScreen(page, client));
            case INVITED -> onTheLine(new JoinScreen(page, client));
            case PLAYING -> onTheLine(new RoomScreen(page, client));
            case GONE -> onTheLine(new LobbyScreen(page, client.pass().isSeat() ? "room-missing" : "room-gone"));
        };
        page.router().show(screen);
    }

    private Screen onTheLine(Screen next) {
        next.onRefresh(client.connection()::wake);
        Runnable seen = () -> new Alerts(page).withdraw(client.pass());
        next.onRefresh(seen);
        seen.run();
        next.onClose(() -> {
            // Otherwise it only gives way to the next screen on the same line.
            if (screen.equals(next)) {
                client.connection().stop();
            }
        });
        return next;
    }
}
