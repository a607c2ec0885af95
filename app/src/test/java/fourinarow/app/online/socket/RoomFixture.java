package fourinarow.app.online.socket;

import fourinarow.app.http.Addresses;
import fourinarow.app.http.Server;
import fourinarow.app.http.Sites;
import fourinarow.app.online.batch.Rooms;
import fourinarow.app.online.rules.Limits;
import fourinarow.app.online.store.Postgres;
import fourinarow.app.online.store.PostgresUrl;
import fourinarow.app.online.store.Sqlite;
import fourinarow.engine.game.Side;
import fourinarow.harness.TestPostgres;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.RoomNews;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.Token;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * Real servers on loopback, and a room with Ann as its red host and Bob as its guest. Where there are two servers, each
 * new socket goes to the other one.
 */
abstract class RoomFixture {
    enum Hosting {
        SQLITE,
        POSTGRES,
        TWO_SERVERS
    }

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    @TempDir
    Path data;

    final String room = Client.random(Token.ROOM);
    final TestClock clock = new TestClock();
    final List<Server> servers = new ArrayList<>();
    final Hosting hosting;
    Optional<URI> publicUrl = Optional.empty();
    Terms terms = Terms.PLAIN;
    Rooms rooms;
    Client ann;
    Client bob;
    private PostgresUrl postgres;
    private int sockets;

    RoomFixture(Hosting hosting) {
        this.hosting = hosting;
    }

    void start(Limits limits) throws IOException {
        restart(limits, Duration.ZERO);
    }

    void restart(Limits limits, Duration down) throws IOException {
        stop();
        clock.advance(down);
        while (servers.size() < (hosting == Hosting.TWO_SERVERS ? 2 : 1)) {
            rooms = new Rooms(hosting == Hosting.SQLITE ? new Sqlite(data) : new Postgres(postgres()), limits, clock);
            servers.add(new Server(Sites.SMALL, rooms, new Addresses(InetAddress.getLoopbackAddress(), 0, publicUrl)));
        }
    }

    @AfterEach
    void stop() {
        servers.forEach(Server::close);
        servers.clear();
    }

    /** Moves the clock on, as if the servers had been up all the while. */
    void pass(Duration time) throws SQLException {
        execute("UPDATE uptime SET seen = seen + " + time.toMillis());
        clock.advance(time);
    }

    URI url() {
        return URI.create(servers.get(0).addresses().local());
    }

    Client client(String secret, String... headers) {
        return new Client(
                URI.create(servers.get(sockets++ % servers.size()).addresses().local()), secret, headers);
    }

    Client stranger(String... headers) {
        return client(Client.random(Token.SECRET), headers);
    }

    /** Another socket with the same secret, in the room. */
    Client again(Client player) {
        return client(player.secret).enter(room);
    }

    void invite() {
        ann = stranger();
        ann.send(new Request.Create(room, ann.secret, Side.RED, "Ann", terms)).state();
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

    PostgresUrl postgres() {
        if (postgres == null) {
            postgres = new PostgresUrl(TestPostgres.freshUrl());
        }
        return postgres;
    }

    Connection database() throws SQLException {
        return hosting == Hosting.SQLITE
                ? DriverManager.getConnection("jdbc:sqlite:" + data.resolve("rooms.db"))
                : postgres().source().getConnection();
    }

    void execute(String script) throws SQLException {
        try (Connection database = database();
                Statement sql = database.createStatement()) {
            sql.executeUpdate(script);
        }
    }

    long count(String table) throws SQLException {
        try (Connection database = database();
                Statement sql = database.createStatement();
                ResultSet row = sql.executeQuery("SELECT count(*) FROM " + table)) {
            row.next();
            return row.getLong(1);
        }
    }

    int status(String path) {
        return http("GET", path, "").statusCode();
    }

    HttpResponse<String> http(String method, String path, String body) {
        HttpRequest request = HttpRequest.newBuilder(url().resolve(path))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    }

    List<RoomNews> news(RoomQuery... queries) {
        return RoomNews.parse(http("POST", SocketRoutes.PATH + RoomQuery.PATH, RoomQuery.write(List.of(queries)))
                        .body())
                .orElseThrow();
    }
}
