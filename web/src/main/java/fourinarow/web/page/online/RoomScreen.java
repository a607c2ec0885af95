package fourinarow.web.page.online;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.play.Slugs;
import fourinarow.play.board.Scene;
import fourinarow.play.match.MatchWords;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.OnlineWords;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.web.page.board.PlayableBoard;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Page;
import fourinarow.web.page.frame.Route;
import fourinarow.web.page.frame.Screen;
import fourinarow.web.page.frame.Sound;
import fourinarow.web.page.match.ResultsCard;
import fourinarow.web.page.match.ScoreLine;
import java.util.List;
import java.util.Optional;

/** An online game, for a player or a watcher: the match screen, with buttons and a score of its own. */
final class RoomScreen implements OnlineScreens.Face {
    private final Page page;
    private final RoomClient client;
    private final Screen screen;
    private final PlayableBoard board;
    private final ResultsCard results;
    private final List<Runnable> drawing = List.of(this::drawBoard, this::drawWords);
    private Optional<RoomState> drawn = Optional.empty();

    RoomScreen(Page page, RoomClient client) {
        this.page = page;
        this.client = client;
        screen = Screen.open(page, "match");
        board = new PlayableBoard(page, screen, column -> client.apply(visit -> visit.drop(column)));
        results = new ResultsCard(page, screen);
        screen.root().flag("data-online", true);
        refill(screen.root().find(".actions"), "room-actions");
        refill(screen.root().find(".results .row"), "room-ending");
        screen.part("standing").add(View.create("room-series"));
        screen.part("final-standing").add(View.create("room-series"));

        screen.part("resign").onPress(this::confirmResignation);
        screen.part("again").onPress(() -> client.apply(RoomState::rematch));
        screen.part("review").onPress(this::review);
        OnlineScreens.offerNewGame(screen);
        board.focus();
    }

    private static void refill(View row, String template) {
        row.clear();
        View.create(template).all("button").forEach(row::add);
    }

    @Override
    public Screen screen() {
        return screen;
    }

    @Override
    public void draw() {
        drawing.forEach(screen::soon);
    }

    private void drawBoard() {
        board.show(Scene.of(client.visit().game()), client.visit().mayDrop());
    }

    private void drawWords() {
        RoomState visit = client.visit();
        String trouble = LobbyWords.trouble(visit, Socket.isDeviceOnline());
        drawPlayers(visit);
        drawPrompt(visit, trouble);
        screen.root().all(".scoreboard").forEach(series -> drawSeries(series, visit));
        screen.tag(OnlineWords.tag(visit));
        screen.part("resign").show(visit.seat().isPresent()).enable(visit.mayResign());
        Browser.setTitle(PageWords.title(OnlineWords.title(visit)));

        boolean wasInPlay = drawn.filter(before -> before.room().inPlay()).isPresent();
        if (!visit.room().inPlay()) {
            drawResults(visit, trouble, wasInPlay);
        } else if (drawn.filter(before -> before.room().round() != visit.room().round())
                .isPresent()) {
            results.hide();
            board.focus();
        }
        String news = OnlineWords.news(drawn, visit, Socket.isDeviceOnline());
        if (!news.isEmpty()) {
            page.announce(news);
        }
        drawn = Optional.of(visit);
    }

    private void drawPlayers(RoomState visit) {
        Room room = visit.room();
        ScoreLine.draw(screen, visit.game().position(), room.inPlay(), side -> OnlineWords.player(visit, side));
        for (Seat seat : Seat.values()) {
            View player = screen.part(Slugs.of(room.side(seat)));
            player.set("data-presence", visit.isAway(seat) ? "away" : visit.isHere(seat) ? "here" : "unknown");
            if (visit.isAway(seat)) {
                player.part("count")
                        .text(OnlineWords.AWAY + player.part("count").text());
            }
        }
    }

    private void drawPrompt(RoomState visit, String trouble) {
        String advice = trouble.isEmpty() ? OnlineWords.company(visit) : trouble;
        boolean firstTurn = visit.mayDrop() && visit.game().length() < 2;
        screen.part("headline").text(OnlineWords.headline(visit));
        screen.part("advice")
                .flag("data-warning", !trouble.isEmpty())
                .text(advice.isEmpty() && firstTurn ? MatchWords.howToDrop(Browser.isTouch()) : advice);
    }

    private static void drawSeries(View series, RoomState visit) {
        Room room = visit.room();
        Seat own = visit.seat().orElse(Seat.HOST);
        series.part("title").text(OnlineWords.series(visit));
        series.part("own-name").text(OnlineWords.player(visit, own));
        series.part("own-wins").text(OnlineWords.wins(room, own));
        series.part("draws").text(Integer.toString(room.draws()));
        series.part("other-name").text(OnlineWords.player(visit, own.other()));
        series.part("other-wins").text(OnlineWords.wins(room, own.other()));
    }

    private void drawResults(RoomState visit, String trouble, boolean justEnded) {
        results.write(
                OnlineWords.headline(visit),
                OnlineWords.ending(visit),
                trouble.isEmpty() ? OnlineWords.rematch(visit) : trouble);
        screen.part("footnote").flag("data-offer", visit.isOfferedRematch()).flag("data-warning", !trouble.isEmpty());
        screen.part("again").show(visit.seat().isPresent()).enable(visit.mayAskForRematch());
        screen.part("review").show(visit.game().length() > 0);
        results.show(sound(visit), justEnded);
    }

    private static Sound sound(RoomState visit) {
        return visit.room()
                .outcome()
                .flatMap(Outcome::winner)
                .map(winner -> visit.side().orElse(winner) == winner ? Sound.WIN : Sound.LOSS)
                .orElse(Sound.DRAW);
    }

    /** A watcher's game is not in History, so it opens by its moves. */
    private void review() {
        Game game = client.visit().game();
        Route.go(Route.REVIEW.link(client.visit().seat().isPresent() ? client.resultId() : game));
    }

    private void confirmResignation() {
        int round = client.visit().room().round();
        Dialog.show(screen.root(), "room-resign")
                .part("confirm")
                .onPress(() -> client.apply(visit -> visit.resign(round)));
    }
}
