package fourinarow.web.page.screens.match;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Game;
import fourinarow.engine.opponent.Rung;
import fourinarow.play.game.Start;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchSession;
import fourinarow.play.match.MatchWords;
import fourinarow.play.match.Matches;
import fourinarow.play.match.Setup;
import fourinarow.play.match.Unfinished;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Confirmation;
import java.util.Optional;

/** The game's route: the set-up panel, or the game that this tab is playing, which waits while other screens show. */
public final class Home {
    /** Names a finished game, so that a reload keeps its results. */
    static final String ENDED = "ended";

    private final Page page;
    private final Matches matches;
    private Optional<MatchSession> playing = Optional.empty();
    /** The discs that the next game lets fall out of the frame. */
    private Game onTheBoard = Game.NEW;

    public Home(Page page) {
        this.page = page;
        matches = page.matches();
    }

    public Screen screen() {
        Game cleared = onTheBoard;
        onTheBoard = Game.NEW;
        Optional<Start> from = page.address()
                .parameter("from")
                .flatMap(Game::parse)
                .filter(game -> !game.position().isOver())
                .map(Start::new);
        playing = playing.or(() ->
                page.address().parameter(ENDED).flatMap(matches::find).map(match -> new MatchSession(matches, match)));
        return playing.isPresent() && from.isEmpty()
                ? new MatchScreen(page, this, playing.get(), cleared)
                : new SetupScreen(page, this, matches, from);
    }

    /** The route leads to the set-up panel again, where Continue still has the game. */
    public void leaveGame() {
        playing = Optional.empty();
    }

    public void newGame() {
        leaveGame();
        showGame();
    }

    /** Starts a game against a rung, in the colour that was last chosen. */
    public void challenge(Screen asking, Rung rung) {
        start(
                asking,
                Match.against(rung, Setup.in(page.store()).side(Start.EMPTY), newId(), Browser.random()),
                Game.NEW);
    }

    /** Starts a new game, and asks first if that gives up one in which the player has moved. */
    void start(Screen asking, Match next, Game shown) {
        Optional<Match> givenUp = Unfinished.of(matches, Optional.empty()).givenUpFor(next);
        Runnable start = () -> {
            givenUp.ifPresent(matches::discard);
            onTheBoard = next.isPractice() ? Game.NEW : shown;
            play(next);
        };
        givenUp.filter(Match::canUndo).ifPresentOrElse(saved -> givingUp(saved).ask(asking, start), start);
    }

    private static Confirmation givingUp(Match saved) {
        Message detail = say("setup.give-up-detail").with("saved", MatchWords.saved(saved));
        return new Confirmation(say("setup.give-up"), detail, say("setup.give-up-no"), say("setup.give-up-yes"));
    }

    private void showGame() {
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
        showGame();
    }

    /** 64 random bits, so that games from different devices can share a backup. */
    static String newId() {
        return Integer.toHexString(Browser.random()) + Integer.toHexString(Browser.random());
    }
}
