package fourinarow.web.page.match;

import fourinarow.play.match.Match;
import fourinarow.play.match.MatchSession;
import fourinarow.play.match.Matches;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import java.util.Optional;

/** The game's route: the set-up panel, or the game that this tab is playing, which waits while other screens show. */
public final class Home {
    private final Page page;
    private final Matches matches;
    private Optional<MatchSession> playing = Optional.empty();

    public Home(Page page) {
        this.page = page;
        matches = new Matches(page.store(), page.results(), Browser::now);
        // An online game takes this one's place, so that leaving it leads to the set-up panel. Continue still has it.
        Browser.on("popstate", event -> playing = playing.filter(waiting -> Route.current() != Route.ROOM));
    }

    public void open() {
        if (playing.isPresent() && SetupScreen.practiceFrom().isEmpty()) {
            MatchScreen.open(page, this, playing.get());
        } else {
            SetupScreen.open(page, this, matches);
        }
    }

    public void newGame() {
        playing = Optional.empty();
        Route.go(Route.GAME.link());
    }

    /** Saves a game, new or continued, and shows it. */
    void play(Match match) {
        matches.begin(match);
        playing = Optional.of(new MatchSession(matches, match));
        Route.swap(Route.GAME.link());
    }

    /** 64 random bits, so that games from different devices can share a backup. */
    static String newId() {
        return Integer.toHexString(Browser.random()) + Integer.toHexString(Browser.random());
    }
}
