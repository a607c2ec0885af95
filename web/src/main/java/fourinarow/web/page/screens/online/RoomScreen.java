package fourinarow.web.page.screens.online;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.board.Scene;
import fourinarow.play.messages.Message;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.OnlineWords;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Socket;
import fourinarow.web.page.platform.Sound;
import fourinarow.web.page.widgets.Confirmation;
import fourinarow.web.page.widgets.ResultsCard;
import fourinarow.web.page.widgets.ScoreLine;
import fourinarow.web.page.widgets.board.PlayableBoard;
import java.util.Optional;

/** An online game, for a player or a watcher: the match screen, with buttons and a score of its own. */
final class RoomScreen extends Screen {
    private final RoomClient client;
    private final PlayableBoard board;
    private final ResultsCard results = new ResultsCard(this);
    private Optional<RoomState> told = Optional.empty();

    RoomScreen(Page page, RoomClient client) {
        super(page, "match");
        this.client = client;
        board = new PlayableBoard(this, column -> client.apply(state -> state.drop(column)));
        root().flag("data-online", true);
        refill(root().find(".actions"), "room-actions");
        refill(root().find(".results .row"), "room-ending");
        part("standing").add(View.create("room-series"));

        part("resign").onPress(this::confirmResignation);
        part("again").onPress(() -> client.apply(RoomState::rematch));
        part("review").onPress(this::review);
        RoomRoute.offerNewGame(this);
        board.focus();
    }

    @Override
    protected Message tag() {
        return OnlineWords.tag(client.state());
    }

    @Override
    protected void proceed() {
        RoomState state = client.state();
        // It tells a player in another tab that it is their turn.
        setTitle(OnlineWords.title(state));
        if (!state.room().inPlay()) {
            results.end(
                    sound(state), told.filter(before -> before.room().inPlay()).isPresent());
        } else if (told.filter(before -> before.room().round() != state.room().round())
                .isPresent()) {
            results.withdraw();
            board.focus();
        }
        announce(OnlineWords.news(told, state, Socket.isDeviceOnline()));
        told = Optional.of(state);
    }

    @Override
    protected void draw() {
        RoomState state = client.state();
        Message trouble = LobbyWords.trouble(state, Socket.isDeviceOnline());
        board.show(Scene.of(state.game()), state.mayDrop());
        drawPlayers(state);
        drawPrompt(state, trouble);
        drawSeries(part("standing"), state);
        part("resign").show(state.seat().isPresent()).enable(state.mayResign());
        results.draw(OnlineWords.headline(state), OnlineWords.ending(state), trouble.or(OnlineWords.rematch(state)));
        part("footnote").flag("data-offer", state.isOfferedRematch()).flag("data-warning", !trouble.isNone());
        part("again").show(state.seat().isPresent()).enable(state.mayAskForRematch());
        part("review").show(state.game().length() > 0);
    }

    private static void refill(View row, String template) {
        row.clear();
        View.create(template).all("button").forEach(row::add);
    }

    private void drawPlayers(RoomState state) {
        Room room = state.room();
        Position position = state.game().position();
        ScoreLine.draw(this, position, room.inPlay(), side -> OnlineWords.player(state, side));
        for (Seat seat : Seat.values()) {
            Side side = room.side(seat);
            View player = part(Slugs.of(side));
            player.set("data-presence", state.isAway(seat) ? "away" : state.isHere(seat) ? "here" : "unknown");
            if (state.isAway(seat)) {
                player.part("count").text(say("room.away-discs").with("discs", position.discCount(side)));
            }
        }
    }

    private void drawPrompt(RoomState state, Message trouble) {
        boolean firstTurn = state.mayDrop() && state.game().length() < 2;
        Message how = firstTurn ? say("board.how-to-drop").with("touch", Browser.isTouch()) : Message.NONE;
        part("headline").text(OnlineWords.headline(state));
        part("advice")
                .flag("data-warning", !trouble.isNone())
                .text(trouble.or(OnlineWords.company(state)).or(how));
    }

    private static void drawSeries(View series, RoomState state) {
        Room room = state.room();
        Seat own = state.seat().orElse(Seat.HOST);
        series.part("title").text(OnlineWords.series(state));
        series.part("own-name").text(OnlineWords.player(state, own));
        series.part("own-wins").text(Message.number(OnlineWords.wins(room, own)));
        series.part("draws").text(Message.number(room.draws()));
        series.part("other-name").text(OnlineWords.player(state, own.other()));
        series.part("other-wins").text(Message.number(OnlineWords.wins(room, own.other())));
    }

    private static Sound sound(RoomState state) {
        return state.room()
                .outcome()
                .flatMap(Outcome::winner)
                .map(winner -> state.side().orElse(winner) == winner ? Sound.WIN : Sound.LOSS)
                .orElse(Sound.DRAW);
    }

    /** A watcher's game is not in History, so it opens by its moves. */
    private void review() {
        RoomState state = client.state();
        go(Route.REVIEW.address(state.seat().isPresent() ? client.resultId() : state.game()));
    }

    private void confirmResignation() {
        int round = client.state().room().round();
        new Confirmation(
                        say("room.resign-question"),
                        say("room.resign-detail"),
                        say("room.keep-playing"),
                        say("room.resign"))
                .ask(this, () -> client.apply(state -> state.resign(round)));
    }
}
