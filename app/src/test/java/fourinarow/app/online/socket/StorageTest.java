package fourinarow.app.online.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourinarow.app.online.rules.Keys;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.store.DatabaseCopy;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Ending;
import fourinarow.play.game.Start;
import fourinarow.play.protocol.Clocks;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.protocol.Round;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(names = {"SQLITE", "POSTGRES"})
class StorageTest extends RoomFixture {
    StorageTest(Hosting hosting) {
        super(hosting);
    }

    @Test
    void aGameRestsForWeeksAndThenExpiresWithItsRecords() throws Exception {
        start(Limits.STANDARD);
        seatBoth();
        play("1212121");
        assertThat(count("game")).isEqualTo(1);

        pass(Duration.ofDays(29));
        assertThat(again(ann).moves("1212121").you()).contains(Seat.HOST);
        again(bob)
                .send(new Request.Join("Robert"))
                .state(state -> state.room().guest().orElseThrow().name().equals("Robert"));

        pass(Duration.ofDays(2));
        start(Limits.STANDARD);
        again(ann).refused(Denial.NO_ROOM).awaitClose();
        assertThat(count("room") + count("game")).isZero();
    }

    @Test
    void aRoomInWhichNobodyPlaysExpiresAfterAWeekEvenIfItWasJoined() throws Exception {
        start(Limits.STANDARD);
        seatBoth();
        String invitation = Client.random(Token.ROOM);
        stranger().create(invitation).state();

        pass(Duration.ofDays(8));

        stranger().enter(room).refused(Denial.NO_ROOM);
        stranger().enter(invitation).refused(Denial.NO_ROOM);
    }

    @Test
    void whileTheDatabaseIsLockedMovesAreRefusedAndTheHealthCheckFails() throws Exception {
        start(Limits.STANDARD);
        seatBoth();
        assertThat(status("health")).isEqualTo(200);

        try (Connection database = database();
                Statement sql = database.createStatement()) {
            sql.execute(hosting == Hosting.SQLITE ? "BEGIN IMMEDIATE" : "BEGIN; LOCK room IN EXCLUSIVE MODE");
            ann.move(1, 4).refused(Denial.NOT_SAVED).moves("");
            stranger()
                    .create(Client.random(Token.ROOM))
                    .refused(Denial.NOT_SAVED)
                    .awaitClose();
            assertThat(again(bob).moves("").you()).contains(Seat.GUEST);
            assertThat(http("HEAD", "health", "").statusCode()).isEqualTo(503);
            sql.execute("ROLLBACK");
        }

        assertThat(bob.heard)
                .allMatch(reply -> ((Reply.State) reply).room().game().length() == 0);
        play("4");
        assertThat(status("health")).isEqualTo(200);
    }

    @Test
    void aWriteThatFailsHalfWayIsRolledBackAndCanBeRetried() throws Exception {
        start(Limits.STANDARD);
        seatBoth();
        execute("ALTER TABLE game RENAME TO away");

        bob.send(new Request.Resign(1)).refused(Denial.NOT_SAVED);
        assertThat(bob.state().room().inPlay()).isTrue();

        execute("ALTER TABLE away RENAME TO game");
        bob.send(new Request.Resign(1)).state(state -> !state.room().inPlay());
    }

    @Test
    void noSecretOrAddressIsStoredOrSent() throws SQLException, IOException {
        start(Limits.STANDARD);
        seatBoth();
        stranger("X-Forwarded-For", "192.0.2.77")
                .create(Client.random(Token.ROOM))
                .state();

        String row = "room WHERE opener || state LIKE '%192.0.2%' OR host_key || guest_key || state LIKE ";
        assertThat(count(row + "'%" + Keys.ofSecret(ann.secret) + "%'")).isEqualTo(1);
        assertThat(count(row + "'%" + ann.secret + "%'") + count(row + "'%" + bob.secret + "%'"))
                .isZero();
        assertThat(bob.heard.stream().map(reply -> reply.json().toString()))
                .noneMatch(text -> text.contains(ann.secret) || text.contains(Keys.ofSecret(ann.secret)));
    }

    @Test
    void aDatabaseOfTheFirstReleaseOpensWholeOrIsCopiedWhole() throws Exception {
        Path file = data.resolve("rooms.db");
        try (Connection old = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement sql = old.createStatement()) {
            sql.executeUpdate(Files.readString(Path.of("src/test/resources/rooms-v1.sql")));
            sql.executeUpdate(
                    "INSERT INTO room SELECT 'invitationaa', expires, 1, 'red', '', NULL, host_key, '\"Zoë\"', 0, 0, NULL, NULL, NULL, NULL FROM room");
        }
        if (hosting == Hosting.POSTGRES) {
            byte[] before = Files.readAllBytes(file);
            assertThat(DatabaseCopy.copy(data, postgres(), (table, rows) -> {})).isEqualTo(2);
            assertThat(file).hasBinaryContent(before);
            assertThatThrownBy(() -> DatabaseCopy.copy(data, postgres(), (table, rows) -> {}))
                    .hasMessageContaining("must be empty");
        }
        start(Limits.STANDARD);

        Reply.State state = client("b".repeat(32)).enter("abcdefghijkl").state();

        Round resigned = Round.starting(3, Side.YELLOW, Start.EMPTY, Clocks.NONE)
                .with(Replay.of("4453"), Clocks.NONE)
                .ended(new Ending(Ending.Cause.RESIGNED, Side.RED));
        assertThat(state.you()).contains(Seat.GUEST);
        assertThat(state.room())
                .isEqualTo(new Room(
                        Terms.PLAIN, resigned, new Player("Ann", 2, false), Optional.of(new Player("Bob", 1, true))));
        Room invitation = client("a".repeat(32)).enter("invitationaa").state().room();
        assertThat(invitation.host().name()).isEqualTo("\"Zoë\"");
        assertThat(invitation.guest()).isEmpty();

        client("a".repeat(32))
                .enter("abcdefghijkl")
                .send(new Request.Rematch(3))
                .state(next -> next.room().round() == 4);
        assertThat(news(new RoomQuery("abcdefghijkl", "a".repeat(32), 0)).get(0).games())
                .extracting(game -> game.room().current())
                .containsExactly(resigned);
    }

    @Test
    void aDatabaseFromANewerVersionIsLeftAlone() throws Exception {
        start(Limits.STANDARD);
        stop();
        execute(hosting == Hosting.SQLITE ? "PRAGMA user_version = 99" : "UPDATE schema_version SET version = 99");

        assertThatThrownBy(() -> start(Limits.STANDARD)).hasMessageContaining("newer version");
    }

    /** The text here is promised for good. */
    @Test
    void aStoredTournamentOpensWhole() throws Exception {
        start(Limits.STANDARD);
        String secret = "a".repeat(32);
        execute("""
                INSERT INTO tournament VALUES ('abcdefghijkl', 7, 9999999999, NULL, '%1$s', 0,
                '{"minutes":20,"pace":"THREE_MINUTES","stage":"OVER","ends":5,"open":false,"games":6,"entrants":[
                {"number":1,"key":"%1$s","name":"Ann","status":"OUT","room":"","freeSince":4,
                "form":{"wins":3,"draws":2,"losses":1,"redLead":0,"lastOpponent":2}}]}', NULL)""".formatted(Keys.ofSecret(secret)));

        TournamentState state = client(secret)
                .send(new TournamentRequest.Follow("abcdefghijkl", secret))
                .tournament(TournamentState::organiser);

        assertThat(state.you()).contains(new Standing(1, 1, "Ann", 3, 2, 1, false, true));
        assertThat(List.of(state.stage(), state.terms().minutes(), state.terms().pace()))
                .isEqualTo(List.of(TournamentState.Stage.OVER, 20, Pace.THREE_MINUTES));
    }
}
