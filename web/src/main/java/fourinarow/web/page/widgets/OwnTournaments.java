package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.tournament.SavedEntry;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Route;
import java.util.List;

/** A card of links to the tournaments that this browser has made or joined, finished or not. */
public final class OwnTournaments {
    private final View card;
    private List<SavedEntry> listed = List.of();

    public OwnTournaments(View parent) {
        card = parent.add(View.create("own-tournaments"));
    }

    public void show(List<SavedEntry> own) {
        card.show(!own.isEmpty());
        if (!own.equals(listed)) {
            listed = own;
            card.find("ul").clear();
            own.forEach(this::list);
        }
    }

    private void list(SavedEntry entry) {
        View row = card.find("ul").add(View.create("own-tournament"));
        row.find("a").set("href", Route.TOURNAMENT.address(entry.tournament()).link());
        row.part("title").text(entry.summary().terms().title());
        row.part("date").text(Words.date(entry.at()));
        row.part("role").text(say("tournament.role").with("role", entry.role()));
        row.part("stage").text(entry.summary().over() ? say("tournament.results") : say("tournament.not-over"));
    }
}
