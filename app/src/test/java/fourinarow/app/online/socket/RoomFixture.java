package fourinarow.app.online.socket;

import static fourinarow.app.online.socket.Observe.await;
import static fourinarow.app.online.socket.Observe.awaitTimer;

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
import fourinarow.play.protocol.Inquiry;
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
import java.time.Instant;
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
    final List<TestDatabase> databases = new ArrayList<>();
    final Hosting hosting;
    Optional<URI> publicUrl = Optional.empty();
    Terms terms = Terms.PLAIN;
    String address;
    Rooms rooms;
    Client ann;
    Client bob;
    private final List<Rooms> all = new ArrayList<>();
    private int sockets;

    RoomFixture(Hosting hosting) {
        this.hosting = hosting;
    }

    void start(Limits limits) throws IOException {
        restart(limits, Duration.ZERO);
    }

    void restart(Limits limits, Duration down) throws IOException {
        stop();
        clock.jump(down);
        while (servers.size() < (hosting == Hosting.TWO_SERVERS ? 2 : 1)) {
            rooms = prepare(limits);
            serve(rooms);
        }
    }

    Rooms prepare(Limits limits) throws IOException {
        TestDatabase database =
                new TestDatabase(hosting == Hosting.SQLITE ? new Sqlite(data) : new Postgres(postgres()), clock);
        databases.add(database);
        all.add(new Rooms(database, limits));
        return all.get(all.size() - 1);
    }

    /** Returns once its clocks run. */
    void serve(Rooms prepared) throws IOException {
        servers.add(new Server(Sites.SMALL, prepared, new Addresses(InetAddress.getLoopbackAddress(), 0, publicUrl)));
        awaitTimer(prepared, Duration.ofMillis(1));
    }

    @AfterEach
    void stop() {
        servers.forEach(Server::close);
        servers.clear();
        databases.clear();
        all.clear();
    }

    /** Moves the clock on, as if the servers had been up all the while. */
    void pass(Duration time) throws SQLException {
        Instant then = rooms.server.time().latest().calendar().plus(time);
        execute("UPDATE uptime SET lost = lost - %1$d, skipped = skipped - %1$d".formatted(time.toMillis()));
        await(() -> all.stream()
                .noneMatch(each -> each.server.time().latest().calendar().isBefore(then)));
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

    /** Another room under the same terms, with red to move and its clock running. Both its players are on the last server. */
    Client anotherGame() {
        String id = Client.random(Token.ROOM);
        URI last = URI.create(servers.get(servers.size() - 1).addresses().local());
        Client red = new Client(last, Client.random(Token.SECRET));
        red.send(new Request.Create(id, red.secret, Side.RED, "Cy", terms)).state();
        Client yellow = new Client(last, Client.random(Token.SECRET)).enter(id).send(new Request.Join("Di"));
        red.state(state -> state.room().inPlay());
        red.move(1, 4).moves("4");
        yellow.move(2, 4);
        red.moves("44");
        return red;
    }

    void play(String moves) {
        for (int n = 1; n <= moves.length(); n++) {
            (n % 2 == 1 ? ann : bob).move(n, moves.charAt(n - 1) - '0');
            ann.moves(moves.substring(0, n));
            bob.moves(moves.substring(0, n));
        }
    }

    PostgresUrl postgres() {
        if (address == null) {
            address = TestPostgres.freshUrl();
        }
        return new PostgresUrl(address);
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
        return number("SELECT count(*) FROM " + table);
    }

    long number(String select) throws SQLException {
        try (Connection database = database();
                Statement sql = database.createStatement();
                ResultSet row = sql.executeQuery(select)) {
            row.next();
            return row.getLong(1);
        }
    }

    int status(String path) {
        return http("GET", path, "").statusCode();
    }

    HttpResponse<String> http(String method, String path, String body) {
        return http(
                HttpRequest.newBuilder(url().resolve(path)).method(method, HttpRequest.BodyPublishers.ofString(body)));
    }

    HttpResponse<String> http(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    List<RoomNews> news(RoomQuery... queries) {
        return inquire(new Inquiry(List.of(queries), List.of())).rooms();
    }

    Inquiry.News inquire(Inquiry inquiry) {
        return Inquiry.News.parse(http("POST", SocketRoutes.PATH + Inquiry.PATH, inquiry.text())
                        .body())
                .orElseThrow();
    }
}
