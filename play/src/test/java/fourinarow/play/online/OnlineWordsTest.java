package fourinarow.play.online;

import static fourinarow.play.online.Tab.playing;
import static fourinarow.play.protocol.Seat.GUEST;
import static fourinarow.play.protocol.Seat.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import fourinarow.play.messages.English;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Presence;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Terms;
import fourinarow.play.save.MemoryStorage;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OnlineWordsTest {
    private final Tab tab = new Tab("abcdefghijkl", new MemoryStorage().store());

    @Test
    void aScreenReaderHearsEachEventOnce() {
        tab.sees(playing(""), HOST);
        assertThat(English.of(SpokenRoom.news(Optional.empty(), tab.words(), true)))
                .isEqualTo("You are Red. Your turn.");
        assertThat(tab.news(() -> tab.client.apply(state -> state.drop(Move.drop(3)))))
                .isEqualTo("You played column 4, row 1. Bob’s turn.");
        assertThat(tab.news(() -> tab.sees(playing("4"), HOST))).isEmpty();
        assertThat(tab.news(() -> tab.sees(playing("4"), HOST, new Presence(true, false, 0))))
                .isEqualTo("Bob is away.");
        assertThat(tab.news(() -> tab.sees(playing("4"), HOST))).isEqualTo("Bob is back.");
        assertThat(tab.news(tab::reconnects)).isEqualTo("Can’t reach the server. Trying again…");
        assertThat(tab.news(tab::reconnects)).isEmpty();
        assertThat(tab.news(() -> tab.sees(playing("44"), HOST))).isEqualTo("Bob played column 4, row 2. Your turn.");
    }

    @Test
    void theTitleCallsAPlayerBackOnlyWhenThereIsSomethingToDo() {
        assertThat(English.of(tab.sees(playing(""), GUEST).words().title())).isEqualTo("Ann’s turn");
        assertThat(English.of(tab.sees(playing("4"), GUEST).words().title())).isEqualTo("● Your turn");
        assertThat(English.of(tab.sees(resigned(true), GUEST).words().title())).isEqualTo("● Rematch?");
    }

    @Test
    void aResignationAndTheScoreAreToldFromEachPointOfView() {
        OnlineWords guest = tab.sees(resigned(false), GUEST).words();
        assertThat(English.of(guest.headline())).isEqualTo("You win");
        assertThat(English.of(guest.ending())).isEqualTo("Friend resigned, after 1 move");
        assertThat(English.of(guest.tag())).isEqualTo("Score 2–1");

        OnlineWords watcher =
                tab.sees(resigned(false), null, new Presence(true, true, 3)).words();
        assertThat(English.of(watcher.headline())).isEqualTo("Bob wins");
        assertThat(English.of(watcher.ending())).isEqualTo("Red resigned, after 1 move");
        assertThat(English.of(watcher.tag())).isEqualTo("Score 1–2 · 3\u00a0watching");
    }

    @Test
    void aFriendCannotGoByTheWordForThePlayer() {
        tab.sees(playing("4").with(GUEST, new Player("You", 0, false)), HOST);

        assertThat(English.of(tab.words().headline())).isEqualTo("Friend’s turn");
        assertThat(English.of(LobbyWords.friend(tab.client.saved().summary(), "You")))
                .isEqualTo("Friend");
        assertThat(English.of(LobbyWords.opponent(tab.client.saved().summary(), "You")))
                .isEqualTo("Against a friend");
        assertThat(LobbyWords.invitedBy(Tab.INVITATION.with(HOST, new Player("You", 0, false)), "You"))
                .isEqualTo(LobbyWords.invitedBy(Tab.INVITATION.with(HOST, new Player("", 0, false)), "You"));
    }

    @Test
    void anInvitationTellsItsTermsAndWhoMovesFirstFromAPosition() {
        Terms terms = new Terms(Pace.THREE_MINUTES, false, new Start(Replay.of("445")));

        assertThat(English.of(TermsWords.of(Terms.PLAIN))).isEmpty();
        assertThat(English.of(TermsWords.of(terms))).isEqualTo("3 minutes each. Starts with 3 discs already placed.");
        assertThat(English.of(LobbyWords.order(new Room(terms, playing("445").current(), Tab.ANN, Optional.empty()))))
                .isEqualTo("You play yellow, and go first");
    }

    private static Room resigned(boolean hostAsks) {
        Optional<Player> guest = Optional.of(new Player("Bob", 2, false));
        Room room = Tab.room(3, Side.RED, "4", new Player("", 1, hostAsks), guest);
        return Tab.ended(room, Ending.Cause.RESIGNED, Side.RED);
    }
}
