package fourinarow.web.page.screens.tournament;

import fourinarow.play.online.Pass;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Token;
import fourinarow.play.tournament.EntryTicket;
import fourinarow.play.tournament.TournamentClient;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.platform.Socket;
import fourinarow.web.page.screens.online.LobbyScreen;
import fourinarow.web.page.screens.online.RoomLine;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tournament's route: one line to it, a second to the game that is played or watched, and the screen that fits. */
public final class TournamentRoute {
    /** Names the room that is being watched. */
    static final String WATCH = "watch";
    /** Names the player's own game, while they look at the standings in the middle of it. */
    static final String ASIDE = "aside";
    /** Shows the tournament without this browser's rights, so that no game of its own takes the screen. */
    static final String PROJECTOR = "projector";

    /** The line outlives a change of address within its tournament: leaving it would sit the player out. */
    private static @Nullable TournamentRoute current;

    private final Page page;
    private final TournamentClient client;
    private final boolean projector;
    private Optional<RoomClient> table = Optional.empty();
    /** The table that the screen shows; empty for the standings. */
    private Optional<RoomClient> shown = Optional.empty();

    private Screen screen;

    private TournamentRoute(Page page, String id, boolean projector) {
        this.page = page;
        this.projector = projector;
        EntryTicket ticket =
                projector ? page.tickets().onlooker(id) : page.tickets().to(id);
        Socket socket = new Socket();
        client = new TournamentClient(ticket, page.store(), socket, Browser::now, Browser::random, this::changed);
        socket.reportTo(client.connection());
        screen = nextScreen();
        client.connection().start();
    }

    public static Screen open(Page page) {
        String named = page.address().value();
        String id = Token.leading(named);
        if (!OnlineServer.exists()) {
            return new LobbyScreen(page, "room-unserved");
        } else if (!Token.ROOM.fits(id)) {
            return named.isEmpty() ? new NewTournamentScreen(page) : new LobbyScreen(page, "room-cut-short");
        }
        boolean projector = page.address().parameter(PROJECTOR).isPresent();
        TournamentRoute route = current;
        if (route != null && route.client.ticket().tournament().equals(id) && route.projector == projector) {
            route.setTable();
            route.screen = route.nextScreen();
        } else {
            route = new TournamentRoute(page, id, projector);
            current = route;
        }
        return route.screen;
    }

    private Address standings() {
        return Route.TOURNAMENT.address(client.ticket().tournament()).withIf(projector, PROJECTOR, "");
    }

    private void changed() {
        if (client.state().link() == RoomState.Link.ENDED) {
            page.router().show(new LobbyScreen(page, "tournament-gone"));
            return;
        }
        table.filter(room -> room.state().phase() == RoomState.Phase.GONE).ifPresent(this::turnFrom);
        setTable();
        // Until a room has answered, the last screen stays.
        if (shown.equals(tableToShow()) || !table.equals(readyTable())) {
            screen.update();
        } else {
            screen = nextScreen();
            page.router().show(screen);
        }
    }

    /** Opens a line to the player's own game, or else to the one that the address names. */
    private void setTable() {
        if (client.game().isPresent() && !page.address().parameter(ASIDE).equals(client.game())) {
            page.router().note(standings());
        }
        Optional<String> wanted = client.game()
                .or(() -> page.address().parameter(WATCH).filter(Token.ROOM::fits))
                .filter(room -> client.state().seen().isPresent());
        if (!wanted.equals(table.map(room -> room.pass().room()))) {
            table.ifPresent(room -> room.connection().stop());
            table = wanted.map(this::enter);
        }
    }

    private RoomClient enter(String id) {
        RoomClient room = RoomLine.open(page, Pass.visiting(id, client.ticket().secret()), this::changed);
        room.connection().start();
        return room;
    }

    private Optional<RoomClient> readyTable() {
        return table.filter(room -> room.state().phase() == RoomState.Phase.PLAYING);
    }

    /** A game that was set aside comes back when it ends. */
    private Optional<RoomClient> tableToShow() {
        boolean aside =
                client.game().isPresent() && page.address().parameter(ASIDE).equals(client.game());
        return readyTable().filter(room -> !aside || !room.state().room().inPlay());
    }

    private void turnFrom(RoomClient room) {
        client.finish(room.pass().room());
        page.router().note(standings());
    }

    private Screen nextScreen() {
        shown = tableToShow();
        Screen next = shown.<Screen>map(room -> new TableScreen(page, room, client, standings(), () -> {
                    turnFrom(room);
                    changed();
                }))
                .orElseGet(() -> new StandingsScreen(page, client, standings()));
        WakeLock.holdDuring(next);
        next.onRefresh(() -> {
            client.connection().wake();
            table.ifPresent(room -> room.connection().wake());
        });
        next.onClose(() -> {
            // Otherwise it only gives way to the next screen of the same tournament.
            if (screen.equals(next)) {
                leave();
            }
        });
        return next;
    }

    private void leave() {
        table.ifPresent(room -> room.connection().stop());
        readyTable()
                .filter(room -> !room.state().room().inPlay())
                .ifPresent(room -> client.finish(room.pass().room()));
        client.leave();
        if (equals(current)) {
            current = null;
        }
    }
}
