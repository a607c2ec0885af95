package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.tournament.EntryTicket;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Route;
import java.util.List;

/** A card of links to the tournaments that this browser has made or joined, finished or not. */
public final class OwnTournaments {
    private final View card;
    private List<EntryTicket> listed = List.of();

    public OwnTournaments(View parent) {
        card = parent.add(View.create("own-tournaments"));
    }

    public void show(List<EntryTicket> own) {
        card.show(!own.isEmpty());
        if (!own.equals(listed)) {
            listed = own;
            card.find("ul").clear();
            own.forEach(this::list);
        }
    }

    private void list(EntryTicket ticket) {
        View entry = card.find("ul").add(View.create("own-tournament"));
        entry.find("a")
                .set("href", Route.TOURNAMENT.address(ticket.tournament()).link());
        entry.part("date").text(Words.date(ticket.at()));
        entry.part("role").text(say("tournament.role").with("role", ticket.role()));
        entry.part("stage").text(ticket.over() ? say("tournament.results") : say("tournament.not-over"));
    }
}
