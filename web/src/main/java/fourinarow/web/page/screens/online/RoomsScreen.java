package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.SavedSeat;
import fourinarow.play.tournament.SavedEntry;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Confirmation;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.BoardList;
import fourinarow.web.page.widgets.OwnTournaments;
import java.util.List;

/** Every room in which this browser has a seat. */
public final class RoomsScreen extends Screen {
    private final BoardList<SavedSeat> list =
            new BoardList<>(part("list"), "rooms-entry", seat -> seat.summary().game(), this::fill);
    private final OwnTournaments tournaments = new OwnTournaments(part("tournaments"));

    public RoomsScreen(Page page) {
        super(page, "rooms");
        new Alerts(page).offerIn(part("alerts"));
    }

    @Override
    protected void draw() {
        List<SavedSeat> seats = page.seats().held();
        List<SavedEntry> entries = page.entries().own();
        part("none").show(seats.isEmpty() && entries.isEmpty());
        part("tournaments").show(!entries.isEmpty());
        tournaments.show(entries);
        list.show(seats);
    }

    private void fill(View entry, SavedSeat seat) {
        entry.set("data-game", seat.room())
                .find("a")
                .set("href", Route.ROOM.address(seat.room()).link())
                .flag("data-awaits", seat.summary().awaitsPlayer());
        entry.part("opponent").text(LobbyWords.opponent(seat.summary(), Words.you()));
        entry.part("status").text(LobbyWords.status(seat, page.results()));
        entry.part("date").text(Words.date(seat.at()));
        entry.part("remove").onPress(() -> confirmRemoval(seat));
    }

    private void confirmRemoval(SavedSeat seat) {
        new Confirmation(say("room.remove-question"), say("room.remove-detail"), say("cancel"), say("room.remove"))
                .ask(this, () -> {
                    page.seats().unlist(seat);
                    focus(root());
                });
    }
}
