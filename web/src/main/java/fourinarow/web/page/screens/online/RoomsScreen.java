package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.Pass;
import fourinarow.play.tournament.EntryTicket;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Confirmation;
import fourinarow.web.page.widgets.OwnTournaments;
import java.util.List;

/** Every room in which this browser has a seat. */
public final class RoomsScreen extends Screen {
    private final RoomList list = new RoomList(part("list"), "rooms-entry", this::fill);
    private final OwnTournaments tournaments = new OwnTournaments(part("tournaments"));

    public RoomsScreen(Page page) {
        super(page, "rooms");
        new Alerts(page).offerIn(part("alerts"));
    }

    @Override
    protected void draw() {
        List<Pass> seats = page.passes().byUrgency();
        List<EntryTicket> tickets = page.tickets().own();
        part("none").show(seats.isEmpty() && tickets.isEmpty());
        part("tournaments").show(!tickets.isEmpty());
        tournaments.show(tickets);
        list.show(seats);
    }

    private void fill(View entry, Pass pass) {
        entry.part("opponent").text(LobbyWords.opponent(pass, Words.you()));
        entry.part("status").text(LobbyWords.status(pass, page.results()));
        entry.part("date").text(Words.date(pass.at()));
        entry.part("remove").onPress(() -> confirmRemoval(pass));
    }

    private void confirmRemoval(Pass pass) {
        new Confirmation(say("room.remove-question"), say("room.remove-detail"), say("cancel"), say("room.remove"))
                .ask(this, () -> {
                    page.passes().unlist(pass);
                    focus(root());
                });
    }
}
