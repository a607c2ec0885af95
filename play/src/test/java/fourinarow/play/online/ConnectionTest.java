package fourinarow.play.online;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.rules.Move;
import fourinarow.play.online.Feed.Link;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Seat;
import fourinarow.play.save.MemoryStorage;
import org.junit.jupiter.api.Test;

class ConnectionTest {
    private final Tab tab = new Tab("abcdefghijkl", new MemoryStorage().store()).sees(Tab.playing(""), Seat.HOST);

    @Test
    void aPlayerWhoOnlyThinksKeepsTheSocket() {
        for (int ping = 0; ping < 60; ping++) {
            tab.now += 10_000;
            tab.hears(new Reply.Ping()).connection.wake();
        }
        assertThat(tab.sockets).isOne();
        assertThat(tab.sent).filteredOn(Request.Pong.class::isInstance).hasSize(60);
        assertThat(tab.alarm).isEqualTo(Connection.SILENCE_MILLIS);
    }

    @Test
    void silenceEndsTheSocketAndSoonerAfterAMove() {
        tab.client.apply(state -> state.drop(Move.drop(3)));
        assertThat(tab.alarm).isEqualTo(Connection.ANSWER_MILLIS);
        tab.connection.alarm();
        assertThat(tab.open).isFalse();
        assertThat(tab.state().feed().link()).isEqualTo(Link.LOST);
        tab.connection.alarm();
        assertThat(tab.sockets).isEqualTo(2);
    }

    @Test
    void thePausesGrowToALimitAndShrinkOnceTheServerIsBack() {
        for (int attempt = 0; attempt < 40; attempt++) {
            tab.reconnects();
        }
        tab.connection.closed();
        assertThat(tab.alarm).isBetween(Connection.LONGEST_PAUSE_MILLIS / 2, Connection.LONGEST_PAUSE_MILLIS);
        tab.connection.alarm();
        tab.sees(Tab.playing(""), Seat.HOST).connection.closed();
        assertThat(tab.alarm).isLessThan(500);
    }

    @Test
    void aPhoneThatWakesReplacesItsSocketAtOnce() {
        tab.now += 600_000;
        tab.connection.wake();
        tab.connection.wake();
        assertThat(tab.sockets).isEqualTo(2);
        assertThat(tab.open).isTrue();
    }

    @Test
    void aClosedScreenNeverReconnects() {
        tab.connection.stop();
        tab.now += 600_000;
        tab.connection.alarm();
        tab.connection.wake();
        assertThat(tab.open).isFalse();
    }

    @Test
    void aMessageFromANewerServerIsIgnored() {
        RoomState before = tab.state();
        tab.connection.heard("{\"type\":\"confetti\"}");
        assertThat(tab.state()).isEqualTo(before);
        assertThat(tab.open).isTrue();
    }
}
