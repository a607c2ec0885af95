package fourinarow.app.online.socket;

import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.rules.Limit;
import fourinarow.app.online.rules.Limits;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Reaction;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import fourinarow.play.protocol.TournamentTerms;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ServerLimitsTest extends RoomFixture {
    private static final String[] PROXIED = {"X-Forwarded-For", "claimed, 192.0.2.1"};
    private static final String[] ANOTHER = {"X-Forwarded-For", "192.0.2.2"};
    private static final Limits TALKATIVE = Limits.STANDARD.with(Limit.MESSAGES_PER_TEN_SECONDS, 1_000_000);

    ServerLimitsTest() {
        super(Hosting.SQLITE);
    }

    @Test
    void aSchoolOfThreeHundredPlaysFromOneAddress() throws IOException {
        start(Limits.STANDARD);
        List<String> games =
                Stream.generate(() -> Client.random(Token.ROOM)).limit(150).toList();

        games.stream().map(game -> stranger(PROXIED).create(game)).toList().forEach(Client::state);
        List<Client> guests = games.stream()
                .map(game -> stranger(PROXIED).enter(game).send(new Request.Join("")))
                .toList();

        guests.forEach(guest ->
                guest.state(state -> state.room().inPlay() && state.presence().host()));
    }

    @Test
    void aFloodOfMessagesClosesOnlyItsOwnSocketAndTheReasonArrives() throws Exception {
        start(Limits.STANDARD);
        seatBoth();

        for (int attempt = 0; attempt < 15; attempt++) {
            Client flood = stranger().enter(room);
            IntStream.range(0, 1000).forEach(i -> flood.send(new Request.Pong()));
            flood.refused(Denial.TOO_FAST).awaitClose();
        }

        play("44");
    }

    @Test
    void newRoomsAreLimitedForEachAddressAndInAll() throws IOException {
        start(Limits.STANDARD.with(Limit.ROOMS, 3).with(Limit.ROOMS_PER_ADDRESS_PER_HOUR, 1));
        seatBoth();

        stranger(PROXIED).create(Client.random(Token.ROOM)).state();
        stranger("X-Forwarded-For", "other, 192.0.2.1")
                .create(Client.random(Token.ROOM))
                .refused(Denial.TOO_FAST);
        stranger(ANOTHER).create(Client.random(Token.ROOM)).state();
        stranger().create(Client.random(Token.ROOM)).refused(Denial.FULL);

        assertThat(client(ann.secret).create(room).state().you()).contains(Seat.HOST);
        play("44");
    }

    @Test
    void rematchesAreLimitedForEachAddress() throws Exception {
        start(Limits.STANDARD.with(Limit.REMATCHES_PER_ADDRESS_PER_HOUR, 1));
        Client host = stranger(PROXIED).create(room);
        host.state();
        Client guest = stranger(PROXIED).enter(room).send(new Request.Join(""));
        guest.send(new Request.Resign(1)).state(state -> state.room().allowsRematch());

        host.send(new Request.Rematch(1)).state(state -> state.room().host().wantsRematch());
        guest.send(new Request.Rematch(1)).refused(Denial.TOO_FAST).awaitClose();

        client(guest.secret, ANOTHER).enter(room).send(new Request.Rematch(1));
        assertThat(host.state(state -> state.room().inPlay()).room().round()).isEqualTo(2);
    }

    @Test
    void oneAddressCannotHoldMoreThanItsShareHoweverLongItWaits() throws Exception {
        Limits oneEach = Limits.STANDARD.with(Limit.ROOMS_PER_ADDRESS, 1).with(Limit.TOURNAMENTS_PER_ADDRESS, 1);
        start(oneEach);
        stranger(PROXIED).create(room).state();
        organise(stranger(PROXIED)).tournament(TournamentState::organiser);

        pass(Duration.ofDays(6));
        start(oneEach);

        stranger(PROXIED).create(Client.random(Token.ROOM)).refused(Denial.FULL);
        organise(stranger(PROXIED)).refused(Denial.FULL);
        stranger(ANOTHER).create(Client.random(Token.ROOM)).state();
    }

    @Test
    void socketsAreLimitedForEachAddressAndInAll() throws IOException {
        Limits oneEach = Limits.STANDARD.with(Limit.SOCKETS_PER_ADDRESS, 1);
        start(oneEach.with(Limit.SOCKETS, 4));
        seatBoth();

        stranger(PROXIED).enter(room).state();
        stranger().enter(room).state();
        stranger().refused(Denial.FULL);
        play("44");

        start(oneEach);
        stranger(PROXIED).enter(room).state();
        stranger(PROXIED).refused(Denial.FULL);
    }

    @Test
    void watchersCannotCrowdOutAPlayer() throws IOException {
        start(Limits.STANDARD.with(Limit.SOCKETS_PER_ROLE, 2));
        seatBoth();
        stranger().enter(room).state();
        stranger().enter(room).state();

        stranger().enter(room).refused(Denial.FULL);
        assertThat(again(bob).state().you()).contains(Seat.GUEST);
    }

    @Test
    void aSilentPlayerIsAwayAfterThreeBeatsWhileOneWhoOnlyThinksStays() throws Exception {
        start(new Limits(Map.of(), Duration.ofMillis(700)));
        seatBoth();
        Client idler = stranger();

        try (RawSocket asleep = new RawSocket(url())) {
            asleep.send(new Request.Enter(room, bob.secret));
            ann.state();
            bob.hangUp();

            ann.state(state -> !state.presence().guest());
        }

        idler.awaitClose();
        ann.move(1, 4);
        assertThat(again(bob).moves("4").you()).contains(Seat.GUEST);
    }

    @Test
    void aClientThatLeavesItsMessagesUnreadIsDropped() throws Exception {
        // A long address makes each state large, so that a few hundred fill the system's buffers.
        publicUrl = Optional.of(URI.create("https://games.test/" + "x".repeat(30_000) + "/"));
        start(new Limits(TALKATIVE.chosen(), Duration.ofHours(1)));
        seatBoth();

        try (RawSocket deaf = new RawSocket(url())) {
            deaf.send(new Request.Enter(room, Client.random(Token.SECRET)));
            ann.state(state -> state.presence().watchers() == 1);
            int sent = 0;
            while (ann.send(new Request.React(Reaction.Kind.OOPS))
                            .state()
                            .presence()
                            .watchers()
                    == 1) {
                assertThat(++sent).isLessThan(2000);
            }
            assertThat(sent).isGreaterThanOrEqualTo(Limits.UNREAD_MESSAGES - 2);
        }
    }

    @Test
    void requestsPastThoseThatMayWaitAreTurnedAway() throws Exception {
        start(TALKATIVE);
        seatBoth();
        Client hasty = again(ann);
        hasty.state();

        clock.gate.lock();
        try {
            while (!clock.gate.hasQueuedThreads()) {
                Thread.onSpinWait();
            }
            IntStream.rangeClosed(0, Limits.WAITING_REQUESTS).forEach(i -> hasty.send(new Request.Join("Ann")));
            hasty.refused(Denial.FULL);
        } finally {
            clock.gate.unlock();
        }

        // The check queues behind the batch that empties the inbox.
        rooms.isHealthy().join();
        play("44");
    }

    private static Client organise(Client client) {
        return client.send(new TournamentRequest.Organise(
                Client.random(Token.ROOM), client.secret, new TournamentTerms(5, Pace.ONE_MINUTE)));
    }
}
