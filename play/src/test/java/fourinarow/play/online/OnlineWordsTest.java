package fourinarow.play.online;

import static fourinarow.play.online.Tab.playing;
import static fourinarow.play.protocol.Seat.GUEST;
import static fourinarow.play.protocol.Seat.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.messages.English;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Room;
import fourinarow.play.save.MemoryStorage;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OnlineWordsTest {
    private final Tab tab = new Tab("abcdefghijkl", new MemoryStorage().store());

    @Test
    void aScreenReaderHearsEachEventOnce() {
        tab.sees(playing(""), HOST);
        assertThat(English.of(OnlineWords.news(Optional.empty(), tab.state(), true)))
                .isEqualTo("You are Red. Your turn.");
        assertThat(news(() -> tab.client.apply(state -> state.drop(Column.D))))
                .isEqualTo("You played column 4, row 1. Bob’s turn.");
        assertThat(news(() -> tab.sees(playing("4"), HOST))).isEmpty();
        assertThat(news(() -> tab.sees(playing("4"), HOST, new Presence(true, false, 0))))
                .isEqualTo("Bob is away.");
        assertThat(news(() -> tab.sees(playing("4"), HOST))).isEqualTo("Bob is back.");
        assertThat(news(tab::reconnects)).isEqualTo("Can’t reach the server. Trying again…");
        assertThat(news(tab::reconnects)).isEmpty();
        assertThat(news(() -> tab.sees(playing("44"), HOST))).isEqualTo("Bob played column 4, row 2. Your turn.");
    }

    @Test
    void theTitleCallsAPlayerBackOnlyWhenThereIsSomethingToDo() {
        assertThat(English.of(OnlineWords.title(tab.sees(playing(""), GUEST).state())))
                .isEqualTo("Ann’s turn");
        assertThat(English.of(OnlineWords.title(tab.sees(playing("4"), GUEST).state())))
                .isEqualTo("● Your turn");
        assertThat(English.of(OnlineWords.title(tab.sees(resigned(true), GUEST).state())))
                .isEqualTo("● Rematch?");
    }

    @Test
    void aResignationAndTheScoreAreToldFromEachPointOfView() {
        RoomState guest = tab.sees(resigned(false), GUEST).state();
        assertThat(English.of(OnlineWords.headline(guest))).isEqualTo("You win");
        assertThat(English.of(OnlineWords.ending(guest))).isEqualTo("Friend resigned, after 1 move");
        assertThat(English.of(OnlineWords.tag(guest))).isEqualTo("Score 2–1");

        RoomState watcher =
                tab.sees(resigned(false), null, new Presence(true, true, 3)).state();
        assertThat(English.of(OnlineWords.headline(watcher))).isEqualTo("Bob wins");
        assertThat(English.of(OnlineWords.ending(watcher))).isEqualTo("Red resigned, after 1 move");
        assertThat(English.of(OnlineWords.tag(watcher))).isEqualTo("Score 1–2 · 3 watching");
    }

    private static Room resigned(boolean hostAsks) {
        Optional<Player> guest = Optional.of(new Player("Bob", 2, false));
        return new Room(3, Side.RED, Game.of("4"), Optional.of(Side.RED), new Player("", 1, hostAsks), guest);
    }

    private String news(Runnable event) {
        RoomState before = tab.state();
        event.run();
        return English.of(OnlineWords.news(Optional.of(before), tab.state(), true));
    }
}
