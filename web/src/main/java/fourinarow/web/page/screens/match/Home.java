package fourinarow.web.page.screens.match;

import fourinarow.engine.game.Game;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchSession;
import fourinarow.play.match.Matches;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import java.util.Optional;

/** The game's route: the set-up panel, or the game that this tab is playing, which waits while other screens show. */
public final class Home {
    /** Names a finished game, so that a reload keeps its results. */
    static final String ENDED = "ended";

    private final Page page;
    private final Matches matches;
    private Optional<MatchSession> playing = Optional.empty();

    public Home(Page page) {
        this.page = page;
        matches = new Matches(page.store(), page.results(), Browser::now);
    }

    public Screen screen() {
        Optional<Game> from = page.address()
                .parameter("from")
                .flatMap(Game::parse)
                .filter(game -> !game.position().isOver());
        playing = playing.or(() ->
                page.address().parameter(ENDED).flatMap(matches::find).map(match -> new MatchSession(matches, match)));
        return playing.isPresent() && from.isEmpty()
                ? new MatchScreen(page, this, playing.get())
                : new SetupScreen(page, this, matches, from);
    }

    /** The route leads to the set-up panel again, where Continue still has the game. */
    public void leaveGame() {
        playing = Optional.empty();
    }

    public void newGame() {
        leaveGame();
        if (page.address().route() == Route.GAME) {
            page.router().swap(Route.GAME.address());
        } else {
            page.router().go(Route.GAME.address());
        }
    }

    /** Saves a game, new or continued, and shows it. */
    void play(Match match) {
        matches.begin(match);
        playing = Optional.of(new MatchSession(matches, match));
        page.router().swap(Route.GAME.address());
    }

    /** 64 random bits, so that games from different devices can share a backup. */
    static String newId() {
        return Integer.toHexString(Browser.random()) + Integer.toHexString(Browser.random());
    }
}
