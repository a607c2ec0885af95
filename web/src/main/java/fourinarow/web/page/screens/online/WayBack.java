package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.game.Mode;
import fourinarow.play.messages.Message;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomSummary;
import fourinarow.play.online.SavedSeat;
import fourinarow.play.protocol.Token;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.OnlineServer;
import fourinarow.web.page.screens.review.ReviewScreen;

/** Keeps a player in their room while they review one of its games: a link leads back, and shows a rematch offer. */
public final class WayBack {
    private final Screen review;
    private final View link;
    private final RoomClient client;
    private SavedSeat shown;

    private WayBack(Screen review, SavedSeat seat) {
        this.review = review;
        shown = seat;
        link = addLink(review, Route.ROOM.address(seat.room()));
        client = RoomSocket.open(review.page(), seat, this::draw);
        review.onRefresh(client.connection()::wake);
        review.onClose(client.connection()::stop);
        client.connection().start();
        draw();
    }

    /** An online result's id begins with its room's. One without a saved seat was played in a tournament. */
    public static Screen from(Screen review) {
        Page page = review.page();
        String id = page.address().value();
        boolean online = page.results()
                .find(id)
                .filter(result ->
                        result.players().mode() == Mode.ONLINE && result.game().isPresent())
                .isPresent();
        if (page.router().behind().route() == Route.DEBRIEF
                && page.results().find(id).isEmpty()
                && review instanceof ReviewScreen) {
            addLink(review, page.router().behind()).text(say("debrief.all-games"));
        } else if (online && OnlineServer.exists()) {
            page.seats()
                    .find(Token.leading(id))
                    .filter(seat -> seat.summary().isSeat() && seat.summary().note() != RoomSummary.Note.MISSING)
                    .ifPresentOrElse(seat -> new WayBack(review, seat), () -> toTournament(review));
        }
        return review;
    }

    /** Adds a link to the player's tournament, if one is under way. */
    static void toTournament(Screen screen) {
        screen.page()
                .entries()
                .latest()
                .ifPresent(entry -> addLink(screen, Route.TOURNAMENT.address(entry.tournament()))
                        .text(entry.whereabouts().away() ? say("tournament.away") : say("room.to-tournament")));
    }

    private static View addLink(Screen screen, Address place) {
        return screen.root().find(".side").add(View.create("way-back")).set("href", place.link());
    }

    private void draw() {
        SavedSeat seat = client.saved();
        Message words = seat.summary().awaitsPlayer()
                ? say("room.back-for").with("status", LobbyWords.status(seat.summary()))
                : say("room.way-back");
        link.flag("data-primary", seat.summary().awaitsPlayer()).text(words);
        if (seat.summary().callsSince(shown.summary())) {
            review.announce(LobbyWords.status(seat.summary()).asSentence());
        }
        shown = seat;
    }
}
