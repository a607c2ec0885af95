package fourinarow.web.page.screens.tournament;

import fourinarow.play.online.Feed;
import fourinarow.play.online.RoomClient;
import fourinarow.play.protocol.Token;
import fourinarow.play.tournament.SavedEntry;
import fourinarow.play.tournament.Tables;
import fourinarow.play.tournament.TournamentClient;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.navigation.Visit;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.platform.Socket;
import fourinarow.web.page.screens.online.LobbyScreen;
import fourinarow.web.page.screens.online.RoomSocket;
import java.util.Optional;

/** A stay in a tournament: one line to it, a second to the game that is played or watched, and the screen that fits. */
public final class TournamentVisit implements Visit {
    /** Names the room that is being watched. */
    static final String WATCH = "watch";
    /** Names the player's own game, while they look at the standings in the middle of it. */
    static final String ASIDE = "aside";
    /** Shows the tournament without this browser's rights, so that no game of its own takes the screen. */
    static final String PROJECTOR = "projector";

    private final Page page;
    private final boolean projector;
    private final TournamentClient client;
    private final Tables tables;
    private final WakeLock wakeLock = new WakeLock();

    private TournamentVisit(Page page, String id) {
        this.page = page;
        projector = isProjector(page.address());
        SavedEntry entry =
                projector ? page.entries().projector(id) : page.entries().in(id);
        Socket socket = new Socket();
        client = new TournamentClient(entry, page.entries(), socket, this::changed);
        socket.reportTo(client.connection());
        tables = new Tables(client, seat -> RoomSocket.open(page, seat, this::changed));
        client.connection().start();
    }

    public static Visit open(Page page) {
        String named = page.address().value();
        String id = Token.leading(named);
        if (named.isEmpty() && OnlineServer.exists()) {
            return () -> new NewTournamentScreen(page);
        }
        return LobbyScreen.deadEnd(page, id).orElseGet(() -> new TournamentVisit(page, id));
    }

    @Override
    public Screen screen() {
        if (isGone()) {
            return new LobbyScreen(page, "tournament-gone");
        }
        tables.choose(page.address().parameter(WATCH), page.address().parameter(ASIDE));
        noteAddress();
        return tables.shown()
                .<Screen>map(room -> new TableScreen(page, room, client, standings(), tables, this::changed))
                .orElseGet(() -> projector
                        ? new ProjectorScreen(page, client, standings())
                        : new StandingsScreen(page, client, standings()));
    }

    /** Leaving would sit the player out. */
    @Override
    public boolean covers(Address address) {
        return address.route() == Route.TOURNAMENT
                && Token.leading(address.value()).equals(client.saved().tournament())
                && isProjector(address) == projector;
    }

    @Override
    public boolean hasRunningClock() {
        return tables.hasRunningClock();
    }

    @Override
    public void wake() {
        tables.wake();
        wakeLock.renew();
    }

    @Override
    public void pressed() {
        wakeLock.renew();
    }

    @Override
    public void close() {
        tables.leave();
        wakeLock.release();
    }

    private void changed() {
        Optional<RoomClient> shown = tables.shown();
        tables.update();
        noteAddress();
        if (isGone() || !shown.equals(tables.shown())) {
            page.router().reopen();
        } else {
            page.router().screen().update();
        }
    }

    private void noteAddress() {
        page.router().note(standings().withAny(WATCH, tables.watched()).withAny(ASIDE, tables.aside()));
    }

    private Address standings() {
        return Route.TOURNAMENT.address(client.saved().tournament()).withIf(projector, PROJECTOR, "");
    }

    private boolean isGone() {
        return client.state().feed().link() == Feed.Link.ENDED;
    }

    private static boolean isProjector(Address address) {
        return address.parameter(PROJECTOR).isPresent();
    }
}
