package fourinarow.web.page.screens.match;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Start;
import fourinarow.play.home.Unfinished;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchSession;
import fourinarow.play.match.MatchWords;
import fourinarow.play.match.Matches;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.navigation.Confirmation;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** The game's route: the set-up panel, or the game that the address names. */
public final class Home {

    private final Page page;
    private final Matches matches;
    /** After a reload nothing moves until the player has asked for a game again. */
    private final Set<String> opened = new HashSet<>();
    /** The discs that the next game lets fall out of the frame. */
    private Replay onTheBoard = Replay.NEW;

    public Home(Page page) {
        this.page = page;
        matches = page.matches();
    }

    public Screen screen() {
        Replay cleared = onTheBoard;
        onTheBoard = Replay.NEW;
        Optional<Match> match = Links.matchIn(page.address())
                .flatMap(matches::find)
                .filter(named -> named.isOver() || opened.contains(named.id()));
        if (match.isPresent()) {
            opened.add(match.get().id());
            if (!match.get().isPractice() || page.router().behind().route().section() != Route.ANALYSIS) {
                page.router().keepPanelBehind();
            }
            return new MatchScreen(page, this, new MatchSession(matches, match.get()), cleared);
        }
        Optional<Start> from = Links.startIn(page.address());
        if (from.isEmpty()) {
            page.router().setGame(Route.GAME.address());
        }
        return new SetupScreen(page, this, from);
    }

    /** Starts a game against a rung, in the colour that was last chosen. */
    public void challenge(Screen asking, Rung rung) {
        start(
                asking,
                Match.against(rung, page.setup().side(Start.EMPTY), Browser.newId(), Browser.random()),
                Replay.NEW,
                Optional.empty());
    }

    /** Starts a new game, perhaps with its first disc, and asks first if that gives up one that the players would miss. */
    void start(Screen asking, Match next, Replay shown, Optional<Move> first) {
        Optional<Match> givenUp = matches.givenUpFor(next);
        Runnable start = () -> {
            givenUp.ifPresent(matches::discard);
            onTheBoard = next.isPractice() ? Replay.NEW : shown;
            next.players()
                    .computer()
                    .filter(rung -> !next.isPractice())
                    .ifPresent(rung -> page.setup().against(rung).save(page.store()));
            play(next);
            if (page.router().screen() instanceof MatchScreen game) {
                first.ifPresent(game::drop);
            }
        };
        givenUp.filter(Match::isBegun).ifPresentOrElse(saved -> givingUp(saved).ask(asking, start), start);
    }

    /** Opens a game as it is saved now, which another tab may have changed. */
    void resume(Unfinished.Item game) {
        if (game instanceof Unfinished.InRoom room) {
            page.router().go(Route.ROOM.address(room.seat().room()));
        } else if (game instanceof Unfinished.Here here) {
            matches.find(here.match().id())
                    .ifPresentOrElse(this::play, page.router().screen()::update);
        }
    }

    /** Continue still has the game. */
    void showPanel() {
        page.router().swap(Route.GAME.address());
    }

    private void play(Match match) {
        matches.begin(match);
        opened.add(match.id());
        if (page.address().route() == Route.GAME) {
            page.router().swap(Links.match(match));
        } else {
            page.router().go(Links.match(match));
        }
    }

    private static Confirmation givingUp(Match saved) {
        Message detail = say("setup.give-up-detail").with("saved", MatchWords.saved(saved));
        return new Confirmation(say("setup.give-up"), detail, say("setup.give-up-no"), say("setup.give-up-yes"));
    }
}
