package fourinarow.web.page.navigation;

import fourinarow.play.answers.Supervisor;
import fourinarow.play.history.Results;
import fourinarow.play.ladder.Career;
import fourinarow.play.match.Matches;
import fourinarow.play.match.Setup;
import fourinarow.play.online.SavedSeats;
import fourinarow.play.puzzle.Mistakes;
import fourinarow.play.puzzle.Solutions;
import fourinarow.play.save.Recall;
import fourinarow.play.save.Store;
import fourinarow.play.study.Studies;
import fourinarow.play.tournament.SavedEntries;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.platform.Synthesiser;

/** What a screen has to work with. A tab has one of each. */
public record Page(Store store, Results results, Career career, Supervisor engine, Synthesiser sounds, Router router) {
    public Address address() {
        return router.address();
    }

    public Setup setup() {
        return Setup.in(store, results);
    }

    public Solutions solutions() {
        return new Solutions(store, recall());
    }

    public Matches matches() {
        return new Matches(store, results, Browser::now);
    }

    public Mistakes mistakes() {
        return new Mistakes(store, recall(), Browser::now);
    }

    public Studies studies() {
        return new Studies(store, Browser::now, Browser::newId);
    }

    public Recall recall() {
        return new Recall(store, Browser.today(), Browser::now);
    }

    public SavedSeats seats() {
        return new SavedSeats(store, Browser::now, Browser::random);
    }

    public SavedEntries entries() {
        return new SavedEntries(store, Browser::now, Browser::random);
    }
}
