package fourinarow.app.online.socket;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Move;
import fourinarow.harness.BotSocket;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Reply.State;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Terms;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentState;
import java.net.URI;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;

/** A socket whose replies a test can wait for. */
final class Client {
    private static final Random RANDOM = new Random(1);

    final String secret;
    final BotSocket line;
    final List<Reply> heard = new CopyOnWriteArrayList<>();
    /** One for each reply that was heard. */
    final List<Long> requestIds = new CopyOnWriteArrayList<>();

    private final BlockingQueue<Reply> unread = new LinkedBlockingQueue<>();

    Client(URI server, String secret, String... headers) {
        this.secret = secret;
        line = new BotSocket(
                server,
                reply -> {
                    requestIds.add(reply.requestId());
                    heard.add(reply.body());
                    unread.add(reply.body());
                },
                headers);
    }

    static String random(Token token) {
        return token.make(RANDOM::nextInt);
    }

    Client send(Request request) {
        line.send(request);
        return this;
    }

    Client create(String room) {
        return send(new Request.Create(room, secret, Side.RED, "Ann", Terms.PLAIN));
    }

    Client enter(String room) {
        return send(new Request.Enter(room, secret));
    }

    Client move(int number, int column) {
        return send(new Request.Play(1, number, Move.drop(column - 1)));
    }

    State state() {
        return state(any -> true);
    }

    State state(Predicate<State> wanted) {
        return (State) await(reply -> reply instanceof State state && wanted.test(state));
    }

    State moves(String moves) {
        return state(state -> state.room().game().toString().equals(moves));
    }

    TournamentState tournament(Predicate<TournamentState> wanted) {
        return (TournamentState) await(reply -> reply instanceof TournamentState state && wanted.test(state));
    }

    Client refused(Denial reason) {
        assertThat(await(Reply.Refused.class::isInstance)).isEqualTo(new Reply.Refused(reason));
        return this;
    }

    void hangUp() {
        line.socket().join().abort();
    }

    void awaitClose() throws InterruptedException {
        for (int tries = 0; !line.isClosed(); tries++) {
            assertThat(tries).as("waiting for the socket to close").isLessThan(2000);
            Thread.sleep(10);
        }
    }

    Reply await(Predicate<Reply> wanted) {
        try {
            while (true) {
                Reply reply = unread.poll(20, SECONDS);
                assertThat(reply).as("the awaited reply, after %s", heard).isNotNull();
                if (wanted.test(reply)) {
                    return reply;
                }
            }
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
