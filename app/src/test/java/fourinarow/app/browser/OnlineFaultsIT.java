package fourinarow.app.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.ServiceWorkerPolicy;
import fourinarow.app.Jar;
import fourinarow.harness.ServerProcess;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What online players see when something goes wrong. The server's side of each fault is tested in {@code rooms}. */
class OnlineFaultsIT extends OnlineTest {
    private static final String NO_SOCKET = "WebSocket connection to";

    @Test
    void aLinkThatIsCutShortOrUnknownLeadsToANewGame() {
        GamePage tab = blank(phone()).visit(url() + "?room=abcde");
        tab.awaitStatus("This link is not complete");
        tab.visit(url() + "?room=abcdefghijkl").awaitStatus("This game can’t be found");
        tab.press("New game").button("Play").waitFor();
        assertThat(tab.button("Continue")).isHidden();
    }

    @Test
    void aHostWhoLeavesKeepsTheSeatFromAThirdVisitorAndNamesStayText() {
        invite(url());
        ann.visit("about:blank");
        join(phone(), "<img src=x> & co");
        bob.awaitStatus("Friend is away");

        GamePage third = blank(phone()).visit(link).awaitStatus("You are watching");
        assertThat(third.button("Join").or(third.button("Resign"))).hasCount(0);
        third.column(4).press("4");
        ann.visit(url()).press("Continue").awaitStatus("Your turn");
        bob.awaitStatus("Friend is back");
        play("12");
        third.awaitMoves("12");
        assertThat(main(ann)).containsText("<img src=x> & co");
        assertThat(main(ann)).containsText("1 watching");
    }

    @Test
    void oneSeatInTwoTabsShowsOneGameAndCountsOneResult() {
        seatBoth(url());
        GamePage twin = ann.secondTab();
        twin.awaitStatus("Your turn").drop("1");
        ann.awaitMoves("1");
        play("212121");
        ann.press("Play again");
        twin.awaitStatus("Rematch offered");
        bob.press("Play again").awaitStatus("You are Red").drop("7");
        twin.awaitMoves("7");
        ann.awaitMoves("7");
        assertThat(main(twin)).containsText("Game 2");
        assertThat(results(twin)).hasSize(1);
    }

    @Test
    void aMoveMadeOnASocketThatDiedSilentlyArrivesOnTheNext() {
        AtomicBoolean deaf = new AtomicBoolean();
        AtomicInteger sockets = new AtomicInteger();
        GamePage host = blank(phone());
        host.page().clock().install();
        host.page().routeWebSocket("**/online/v1", socket -> {
            boolean first = sockets.incrementAndGet() == 1;
            var server = socket.connectToServer();
            socket.onMessage(frame -> {
                if (!(first && deaf.get())) {
                    server.send(frame.text());
                }
            });
            server.onMessage(frame -> {
                if (!(first && deaf.get())) {
                    socket.send(frame.text());
                }
            });
        });
        invite(host, url());
        join(phone(), "Bob");
        ann.awaitStatus("Your turn");
        deaf.set(true);
        ann.drop("4").page().clock().fastForward("10:00");
        bob.awaitMoves("4");
        play("45");
        assertThat(sockets).hasValue(2);
    }

    @Test
    void thePagesResumeAfterALockedDatabaseAndAKilledServer(@TempDir Path data) throws Exception {
        allowError(NO_SOCKET);
        try (ServerProcess server = new ServerProcess(Jar.PATH, data)) {
            seatBoth(server.url().toString());
            try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("rooms.db"));
                    Statement sql = database.createStatement()) {
                sql.execute("BEGIN IMMEDIATE");
                ann.awaitStatus("Your turn").column(4).press("4");
                ann.awaitStatus("The server could not save that").awaitMoves("");
            }
            play("44");

            server.kill();
            bob.awaitStatus("Can’t reach the server");
            ann.awaitStatus("Can’t reach the server").drop("5").awaitStatus("not sent yet");
            server.restart();
            bob.awaitMoves("445");
            play("3");
            assertThat(server.log()).contains("joined").doesNotContain(link.substring(link.indexOf('=') + 1));
        }
    }

    @Test
    void offlineOnlinePlaySaysWhyItCannotAndThenRecovers() {
        allowError(NO_SOCKET);
        ann = open(desktop().setServiceWorkers(ServiceWorkerPolicy.ALLOW));
        ann.awaitOfflineCopy();
        ann.page().context().setOffline(true);
        ann.reload().start("Online").awaitStatus("You are offline. Online play needs a connection");
        ann.page().context().setOffline(false);
        assertThat(invitation()).isVisible();
    }
}
