package fourinarow.app.online.socket;

import static fourinarow.app.online.socket.Observe.await;
import static fourinarow.app.online.socket.Observe.awaitTimer;
import static fourinarow.app.online.socket.Observe.logOf;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.app.online.rules.Keys;
import fourinarow.app.online.rules.Limits;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** A bad row or request fails alone, and is logged. */
@ParameterizedClass
@EnumSource(names = {"SQLITE", "POSTGRES"})
class BadRowsTest extends RoomFixture {
    BadRowsTest(Hosting hosting) {
        super(hosting);
    }

    @BeforeEach
    void begin() throws IOException {
        terms = new Terms(Pace.THREE_MINUTES, false, Start.EMPTY);
        start(Limits.STANDARD);
    }

    @Test
    void aDamagedRoomStopsNoOtherFlagAndIsPlayedOnOnceMended() throws Exception {
        seatBoth();
        play("44");
        Client other = anotherGame();
        execute("UPDATE room SET state = 'x' || state WHERE id = '" + room + "'");

        String log = logOf(() -> {
            ann.move(3, 4).refused(Denial.NOT_SAVED).awaitClose();
            pass(Duration.ofMinutes(4));
            other.state(state -> !state.room().inPlay());
        });

        assertThat(log)
                .contains("room " + Keys.label(room) + " failed: its row is damaged")
                .doesNotContain(room, "Ann");
        assertThat(news(new RoomQuery(room, ann.secret, 0))).isEmpty();
        execute("UPDATE room SET state = substr(state, 2) WHERE id = '" + room + "'");
        assertThat(again(ann).move(3, 4).moves("444").room().inPlay()).isTrue();
    }

    @Test
    void aRequestThatTheDatabaseRejectsIsTheOnlyOneOfItsBatchToFail() throws Exception {
        execute(
                hosting == Hosting.SQLITE
                        ? "CREATE TRIGGER fussy BEFORE INSERT ON room WHEN new.state LIKE '%Rude%' BEGIN SELECT raise(ABORT, 'no'); END"
                        : "ALTER TABLE room ADD CHECK (state NOT LIKE '%Rude%')");
        List<Client> hosts = Stream.generate(this::stranger).limit(20).toList();
        hosts.forEach(host -> host.create(Client.random(Token.ROOM)).state());

        databases.get(0).line.lock();
        try {
            await(databases.get(0).line::hasQueuedThreads);
            hosts.forEach(host -> host.send(new Request.Join(host.equals(hosts.get(7)) ? "Rude" : "Kind")));
            hosts.forEach(host -> host.line.socket().join());
        } finally {
            databases.get(0).line.unlock();
        }

        hosts.get(7).refused(Denial.NOT_SAVED);
        hosts.stream()
                .filter(host -> !host.equals(hosts.get(7)))
                .forEach(host -> host.state(state -> state.room().host().name().equals("Kind")));
    }

    @Test
    void aTournamentIsNotReadWhileNothingHappensInItAndFailsAloneIfDamaged() throws Exception {
        Client organiser = runTournament();
        awaitTimer(rooms, Duration.ofMillis(1100));
        execute("UPDATE tournament SET state = '{}'");

        assertThat(logOf(() -> awaitTimer(rooms, Duration.ofMillis(1100)))).doesNotContain("damaged");

        assertThat(logOf(
                        () -> organiser.send(new TournamentRequest.Admit(false)).refused(Denial.NOT_SAVED)))
                .contains("tournament " + Keys.label(room) + " failed: its row is damaged");
        anotherGame();
    }

    @Test
    void thePlayersOfADamagedGameAreFreedAndTheTournamentEnds() throws Exception {
        Client organiser = runTournament();
        execute("UPDATE room SET state = '{}'");

        organiser.send(new TournamentRequest.Advance(Stage.FINISHING));

        assertThat(organiser.tournament(state -> state.stage() == Stage.OVER).standings())
                .extracting(Standing::points)
                .containsExactly(0, 0);
    }

    private Client runTournament() {
        Client organiser = stranger();
        organiser.send(
                new TournamentRequest.Organise(room, organiser.secret, new TournamentTerms(5, Pace.TEN_MINUTES)));
        organiser.send(new Request.Join("Ann")).tournament(state -> state.players() == 1);
        Client player = stranger();
        player.send(new TournamentRequest.Follow(room, player.secret)).send(new Request.Join("Bob"));
        organiser.tournament(state -> state.players() == 2);
        organiser
                .send(new TournamentRequest.Advance(Stage.RUNNING))
                .tournament(state -> state.room().isPresent());
        return organiser;
    }
}
