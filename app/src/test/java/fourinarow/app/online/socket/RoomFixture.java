package fourinarow.app.online.socket;

import fourinarow.app.http.Addresses;
import fourinarow.app.http.Server;
import fourinarow.app.http.Sites;
import fourinarow.app.online.rules.Limits;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Token;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A real server on loopback, and a room with Ann as its red host and Bob as its guest. */
abstract class RoomFixture {
    @TempDir
    Path data;

    final String room = Client.random(Token.ROOM);
    Optional<URI> publicUrl = Optional.empty();
    Client ann;
    Client bob;
    private Server server;

    void start(Limits limits) throws IOException {
        restart(limits, Duration.ZERO);
    }

    void restart(Limits limits, Duration fromNow) throws IOException {
        stop();
        Rooms rooms = new Rooms(data, limits, Clock.offset(Clock.systemUTC(), fromNow));
        server = new Server(Sites.SMALL, rooms, new Addresses(InetAddress.getLoopbackAddress(), 0, publicUrl));
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.close();
            server = null;
        }
    }

    URI url() {
        return URI.create(server.addresses().local());
    }

    Client stranger(String... headers) {
        return new Client(url(), Client.random(Token.SECRET), headers);
    }

    /** Another socket with the same secret, in the room. */
    Client again(Client player) {
        return new Client(url(), player.secret).enter(room);
    }

    void invite() {
        ann = stranger().create(room);
        ann.state();
    }

    void seatBoth() {
        invite();
        bob = stranger().enter(room).send(new Request.Join("Bob"));
        ann.state(state -> state.presence().guest());
        bob.state(state -> state.you().isPresent());
    }

    void play(String moves) {
        for (int n = 1; n <= moves.length(); n++) {
            (n % 2 == 1 ? ann : bob).move(n, moves.charAt(n - 1) - '0');
            ann.moves(moves.substring(0, n));
            bob.moves(moves.substring(0, n));
        }
    }

    Connection database() throws SQLException {
        return DriverManager.getConnection("jdbc:sqlite:" + data.resolve("rooms.db"));
    }

    int status(String path) throws IOException {
        return ((HttpURLConnection) url().resolve(path).toURL().openConnection()).getResponseCode();
    }
}
