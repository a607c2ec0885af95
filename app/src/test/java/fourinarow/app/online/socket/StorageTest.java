package fourinarow.app.online.socket;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.rules.SavedRoom;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Reply.State;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Token;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StorageTest extends RoomFixture {
    @Test
    void aGameRestsForWeeksAndThenExpires() throws Exception {
        start(Limits.STANDARD);
        seatBoth();
        play("445");

        restart(Limits.STANDARD, Duration.ofDays(29));
        assertThat(again(ann).moves("445").you()).contains(Seat.HOST);
        assertThat(again(bob).moves("445").you()).contains(Seat.GUEST);

        restart(Limits.STANDARD, Duration.ofDays(31));
        again(ann).refused(Denial.NO_ROOM).awaitClose();
        try (Connection database = database();
                Statement sql = database.createStatement()) {
            assertThat(sql.executeQuery("SELECT * FROM room").next()).isFalse();
        }
    }

    @Test
    void anInvitationThatNobodyTakesExpiresAfterAWeek() throws IOException {
        start(Limits.STANDARD);
        invite();

        restart(Limits.STANDARD, Duration.ofDays(8));

        stranger().enter(room).refused(Denial.NO_ROOM);
    }

    @Test
    void whileTheDatabaseIsLockedMovesAreRefusedAndTheHealthCheckFails() throws Exception {
        start(Limits.STANDARD);
        seatBoth();
        assertThat(status("health")).isEqualTo(200);

        try (Connection database = database();
                Statement sql = database.createStatement()) {
            sql.execute("BEGIN IMMEDIATE");
            ann.move(1, 4).refused(Denial.NOT_SAVED).moves("");
            stranger()
                    .create(Client.random(Token.ROOM))
                    .refused(Denial.NOT_SAVED)
                    .awaitClose();
            assertThat(again(bob).moves("").you()).contains(Seat.GUEST);
            assertThat(status("health")).isEqualTo(503);
        }

        assertThat(bob.heard).allMatch(reply -> ((State) reply).room().game().length() == 0);
        play("4");
        assertThat(status("health")).isEqualTo(200);
    }

    @Test
    void aWriteThatFailsHalfWayIsRolledBackAndCanBeRetried() throws Exception {
        start(Limits.STANDARD);
        invite();
        execute("CREATE TRIGGER full AFTER INSERT ON room BEGIN SELECT RAISE(FAIL, 'disk is full'); END");

        bob = stranger().enter(room).send(new Request.Join("Bob")).refused(Denial.NOT_SAVED);
        assertThat(bob.state().room().guest()).isEmpty();

        execute("DROP TRIGGER full");
        bob.send(new Request.Join("Bob")).state(state -> state.you().isPresent());
    }

    @Test
    void noSecretIsStoredOrSent() throws IOException {
        start(Limits.STANDARD);
        seatBoth();
        stop();

        assertThat(data.toFile().list()).containsExactly("rooms.db");
        assertThat(Files.readString(data.resolve("rooms.db"), ISO_8859_1))
                .contains(SavedRoom.key(ann.secret))
                .doesNotContain(ann.secret, bob.secret);
        assertThat(bob.heard.stream().map(reply -> reply.json().toString()))
                .noneMatch(text -> text.contains(ann.secret) || text.contains(SavedRoom.key(ann.secret)));
    }

    @Test
    void aDatabaseOfTheFirstVersionStillOpens() throws Exception {
        execute(Files.readString(Path.of("src/test/resources/rooms-v1.sql")));
        start(Limits.STANDARD);

        State state = new Client(url(), "b".repeat(32)).enter("abcdefghijkl").state();

        assertThat(state.you()).contains(Seat.GUEST);
        assertThat(state.room())
                .isEqualTo(new Room(
                        3,
                        Side.YELLOW,
                        Game.of("4453"),
                        Optional.of(Side.RED),
                        new Player("Ann", 2, false),
                        Optional.of(new Player("Bob", 1, true))));
    }

    @Test
    void aDatabaseFromANewerVersionIsLeftAlone() throws SQLException {
        execute("PRAGMA user_version = 99");

        assertThatThrownBy(() -> start(Limits.STANDARD)).hasMessageContaining("newer version");
    }

    @Test
    void aFileThatIsNoDatabaseIsLeftAlone() throws IOException {
        Path file = Files.writeString(data.resolve("rooms.db"), "notes ".repeat(100));

        assertThatThrownBy(() -> start(Limits.STANDARD)).hasMessageContaining("not a database");
        assertThat(file).hasContent("notes ".repeat(100));
    }

    private void execute(String script) throws SQLException {
        try (Connection database = database();
                Statement sql = database.createStatement()) {
            sql.executeUpdate(script);
        }
    }
}
