package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.game.Mode;
import fourinarow.play.messages.Message;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.Pass;
import fourinarow.play.online.RoomClient;
import fourinarow.play.protocol.Token;
import fourinarow.play.tournament.EntryTicket;
import fourinarow.play.tournament.Tickets;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.OnlineServer;

/** Keeps a player in their room while they review one of its games: a link leads back, and shows a rematch offer. */
public final class WayBack {
    private final Screen review;
    private final View link;
    private final RoomClient client;
    private Pass shown;

    private WayBack(Screen review, Pass pass) {
        this.review = review;
        shown = pass;
        link = addLink(review, Route.ROOM.address(pass.room()));
        client = RoomLine.open(review.page(), pass, this::draw);
        review.onRefresh(client.connection()::wake);
        review.onClose(client.connection()::stop);
        client.connection().start();
        draw();
    }

    /** An online result's id begins with its room's. One without a pass was played in a tournament. */
    public static Screen from(Screen review) {
        Page page = review.page();
        String id = page.address().value();
        boolean online = page.results()
                .find(id)
                .filter(result ->
                        result.players().mode() == Mode.ONLINE && result.game().isPresent())
                .isPresent();
        if (online && OnlineServer.exists()) {
            page.passes()
                    .find(Token.leading(id))
                    .filter(pass -> pass.isSeat() && pass.note() != Pass.Note.MISSING)
                    .ifPresentOrElse(pass -> new WayBack(review, pass), () -> toTournament(review));
        }
        return review;
    }

    /** Adds a link to the player's tournament, if one is under way. */
    static void toTournament(Screen screen) {
        Tickets tickets = screen.page().tickets();
        tickets.latest().ifPresent(ticket -> {
            View link = addLink(screen, Route.TOURNAMENT.address(ticket.tournament()));
            link.text(say("room.to-tournament"));
            // The tournament's screen sits its player out as it closes, which is after this one has opened.
            screen.after(0, () -> {
                if (tickets.latest().filter(EntryTicket::away).isPresent()) {
                    link.text(say("tournament.away"));
                }
            });
        });
    }

    private static View addLink(Screen screen, Address place) {
        return screen.root().find(".side").add(View.create("way-back")).set("href", place.link());
    }

    private void draw() {
        Pass pass = client.pass();
        Message words = pass.awaitsPlayer()
                ? say("room.back-for").with("status", LobbyWords.status(pass))
                : say("room.way-back");
        link.flag("data-primary", pass.awaitsPlayer()).text(words);
        if (pass.callsSince(shown)) {
            review.announce(LobbyWords.status(pass).asSentence());
        }
        shown = pass;
    }
}
