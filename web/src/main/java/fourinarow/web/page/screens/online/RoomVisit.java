package fourinarow.web.page.screens.online;

import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Token;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.navigation.Visit;

/** A stay in a room: one line to the server, and whichever screen fits what the server has said. */
public final class RoomVisit implements Visit {
    private final Page page;
    private final RoomClient client;
    private RoomState.Phase shown = RoomState.Phase.ARRIVING;

    private RoomVisit(Page page, String room) {
        this.page = page;
        client = RoomSocket.open(page, page.seats().in(room), this::changed);
        client.connection().start();
        page.router().setGame(Route.GAME.address());
    }

    public static Visit open(Page page) {
        String room = Token.leading(page.address().value());
        return LobbyScreen.deadEnd(page, room).orElseGet(() -> new RoomVisit(page, room));
    }

    /** Gives a screen's New game buttons their job. */
    static void offerNewGame(Screen screen) {
        screen.root()
                .all("[data-leaves]")
                .forEach(button -> button.onPress(() -> screen.page().router().follow(Route.GAME.address())));
    }

    @Override
    public Screen screen() {
        new Alerts(page).withdraw(client.saved());
        shown = client.state().phase();
        return switch (shown) {
            case ARRIVING -> new LobbyScreen(page, "room-arrival", client);
            case INVITING -> new InvitationScreen(page, client);
            case INVITED -> new JoinScreen(page, client);
            case PLAYING -> new RoomScreen(page, client);
            case GONE, CANCELLED ->
                new LobbyScreen(page, client.saved().summary().isSeat() ? "room-missing" : "room-gone");
        };
    }

    @Override
    public boolean covers(Address address) {
        return address.route() == Route.ROOM
                && Token.leading(address.value()).equals(client.saved().room());
    }

    @Override
    public boolean hasRunningClock() {
        return client.state().hasRunningClock();
    }

    @Override
    public void wake() {
        client.connection().wake();
        new Alerts(page).withdraw(client.saved());
    }

    @Override
    public void close() {
        client.connection().stop();
    }

    private void changed() {
        RoomState.Phase phase = client.state().phase();
        if (phase == shown) {
            page.router().screen().update();
        } else if (phase == RoomState.Phase.CANCELLED) {
            // Back must not lead to the invitation that has just been withdrawn.
            page.router().swap(Route.GAME.address());
        } else {
            page.router().reopen();
        }
    }
}
