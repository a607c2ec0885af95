package fourinarow.web.page.screens.match;

import fourinarow.play.board.BoardWords;
import fourinarow.play.home.Unfinished;
import fourinarow.play.match.MatchWords;
import fourinarow.play.messages.Message;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.RoomSummary;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.widgets.BoardList;
import java.util.List;
import java.util.function.Consumer;

/** A tile for each game that Continue does not open, and for each that is under way with a friend. */
final class UnfinishedList {
    private final BoardList<Unfinished.Item> tiles;

    UnfinishedList(View root, Consumer<Unfinished.Item> open) {
        tiles = new BoardList<>(root, "home-game", Unfinished.Item::game, (tile, game) -> {
            tile.find("button").flag("data-awaits", game.isCalling()).onPress(() -> open.accept(game));
            if (game instanceof Unfinished.InRoom room) {
                RoomSummary summary = room.seat().summary();
                fill(tile, room.seat().room(), LobbyWords.friend(summary, Words.you()), LobbyWords.status(summary));
            } else if (game instanceof Unfinished.Here here) {
                fill(
                        tile,
                        here.match().id(),
                        MatchWords.tag(here.match()),
                        BoardWords.moves(game.game().length()));
            }
        });
    }

    void show(List<Unfinished.Item> games) {
        tiles.show(games);
    }

    private static void fill(View tile, String id, Message opponent, Message status) {
        tile.set("data-game", id).part("opponent").text(opponent);
        tile.part("status").text(status);
    }
}
