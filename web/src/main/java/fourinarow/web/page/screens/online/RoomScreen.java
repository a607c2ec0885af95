package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Board;
import fourinarow.play.Slugs;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Scene;
import fourinarow.play.messages.Message;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.OnlineChoices;
import fourinarow.play.online.OnlineWords;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.online.SpokenRoom;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Notices;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Socket;
import fourinarow.web.page.platform.Sound;
import fourinarow.web.page.widgets.ResultsCard;
import fourinarow.web.page.widgets.RulesCard;
import fourinarow.web.page.widgets.ScoreLine;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.Optional;

/** An online game, for a player or a watcher: the match screen, with buttons and a score of its own. */
public class RoomScreen extends Screen {
    /** A headline with a longer name is set smaller, so that none of it is cut off. */
    private static final int SHORT_NAME = 9;

    private final RoomClient client;
    private final PlayableBoard board;
    private final RoomClocks clocks;
    private final RoomButtons buttons;
    private final ResultsCard results = new ResultsCard(this);
    private Optional<OnlineWords> told = Optional.empty();

    public RoomScreen(Page page, RoomClient client) {
        super(page, "match");
        this.client = client;
        board = new PlayableBoard(
                this, client.state().game().rules(), column -> client.apply(state -> state.drop(column)));
        clocks = new RoomClocks(this, client);
        root().flag("data-online", true);
        buttons = new RoomButtons(this, client, board::focus);
        part("standing").add(View.create("room-series"));
        if (client.state().seat().isPresent()) {
            page.router().keepPanelBehind();
        }
        board.focus();
        // A card would cost time on a clock. The invitation has said the most important.
        if (!client.state().hasRunningClock()) {
            RulesCard.showOnce(this, client.state().game().rules());
        }
    }

    @Override
    protected boolean hasGameOn() {
        return client.state().room().inPlay();
    }

    @Override
    protected Message tag() {
        return words().tag();
    }

    @Override
    protected void proceed() {
        OnlineWords words = words();
        Room room = client.state().room();
        // It tells a player in another tab that it is their turn.
        setTitle(words.title());
        Optional<Room> before = told.map(was -> was.state().room());
        if (!room.inPlay()) {
            results.end(
                    Sound.of(room.outcome(), client.state().side()),
                    before.filter(Room::inPlay).isPresent());
        } else if (before.filter(was -> !was.inPlay() || was.round() != room.round())
                .isPresent()) {
            results.withdraw();
            board.focus();
        }
        announce(SpokenRoom.news(told, words, Socket.isDeviceOnline()));
        told.map(was -> words.reactionSince(was.state()))
                .filter(said -> !said.isNone() && OnlineChoices.in(page.store()).reactions())
                .ifPresent(Notices::flash);
        told = Optional.of(words);
        clocks.proceed();
    }

    @Override
    protected void draw() {
        RoomState state = client.state();
        OnlineWords words = words();
        Message trouble = LobbyWords.trouble(state, Socket.isDeviceOnline());
        board.show(Scene.of(state.game()), state.mayDrop());
        clocks.draw();
        buttons.draw();
        drawPlayers(words);
        drawPrompt(words, trouble);
        drawSeries(part("standing"), words);
        results.draw(words.headline(), words.ending(), trouble.or(words.rematch()));
        part("footnote").flag("data-offer", state.isOfferedRematch()).flag("data-warning", !trouble.isNone());
        int longest = Math.max(
                Words.of(words.player(Seat.HOST)).length(),
                Words.of(words.player(Seat.GUEST)).length());
        root().flag("data-long-names", longest > SHORT_NAME);
    }

    private OnlineWords words() {
        return new OnlineWords(client.state(), Words.you());
    }

    private void drawPlayers(OnlineWords words) {
        RoomState state = words.state();
        Room room = state.room();
        Board position = state.game().board();
        ScoreLine.draw(this, position, room.inPlay(), words::player);
        for (Seat seat : Seat.values()) {
            View player = part(Slugs.of(room.side(seat)));
            player.set("data-presence", state.isAway(seat) ? "away" : state.isHere(seat) ? "here" : "unknown");
            if (state.isAway(seat)) {
                Message away = say("room.away-discs").with("discs", position.discCount(room.side(seat)));
                player.part("count").text(client.countdown().isTimed() ? say("room.away-short") : away);
            }
        }
    }

    private void drawPrompt(OnlineWords words, Message trouble) {
        RoomState state = words.state();

        Message how = state.mayDrop()
                ? BoardWords.howToMove(state.game(), state.game().length() < 2, Browser.isTouch())
                : Message.NONE;
        Message wait = client.countdown().firstMove(state.mayDrop());
        part("headline").text(words.headline());
        part("advice")
                .flag("data-warning", !trouble.isNone())
                .flag("data-offer", state.offered().isPresent())
                .text(trouble.or(words.company().or(words.opening()).then(wait)).or(how));
    }

    private static void drawSeries(View series, OnlineWords words) {
        Seat own = words.state().seat().orElse(Seat.HOST);
        series.part("title").text(words.series());
        series.part("own-name").text(words.player(own));
        series.part("own-wins").text(Message.number(words.wins(own)));
        series.part("draws").text(Message.number(words.state().room().draws()));
        series.part("other-name").text(words.player(own.other()));
        series.part("other-wins").text(Message.number(words.wins(own.other())));
    }
}
