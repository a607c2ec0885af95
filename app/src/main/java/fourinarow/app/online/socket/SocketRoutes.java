package fourinarow.app.online.socket;

import fourinarow.app.online.batch.Rooms;
import fourinarow.app.online.origin.Origins;
import fourinarow.app.online.quota.Allowances;
import fourinarow.app.online.rules.Limit;
import fourinarow.app.online.rules.Limits;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Envelope;
import fourinarow.play.protocol.Request;
import io.javalin.config.JavalinConfig;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.Header;
import io.javalin.websocket.WsContext;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.handler.ContextHandler;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The WebSocket's route. Only well-formed requests, from sockets within the limits, get past here. */
public final class SocketRoutes {
    /** The WebSocket's address, relative to the page. A protocol that breaks this one gets another. */
    public static final String PATH = "online/v1";

    private static final Logger LOG = LoggerFactory.getLogger(SocketRoutes.class);
    private static final int PAGE_CONNECTIONS = 1000;

    private final Map<Session, ClientSocket> clients = new ConcurrentHashMap<>();
    private final Map<String, Integer> socketsBySender = new ConcurrentHashMap<>();

    private final Rooms rooms;
    private final Limits limits;
    private final Origins origins;
    private final Allowances rematches;

    public SocketRoutes(Rooms rooms, Origins origins) {
        this.rooms = rooms;
        this.limits = rooms.server.limits();
        this.origins = origins;
        rematches = new Allowances(limits.of(Limit.REMATCHES_PER_ADDRESS_PER_HOUR), Duration.ofHours(1));
    }

    public void install(JavalinConfig config) {
        config.jetty.modifyServer(server ->
                server.addBean(new NetworkConnectionLimit(limits.of(Limit.SOCKETS) + PAGE_CONNECTIONS, server)));
        config.jetty.modifyWebSocketServletFactory(sockets -> {
            // Compression would cost each socket some 300 kB outside the heap, to shorten messages of 200 bytes.
            WebSocketServerComponents.getWebSocketComponents(ContextHandler.getCurrentContextHandler())
                    .getExtensionRegistry()
                    .unregister("permessage-deflate");
            sockets.setMaxTextMessageSize(Limits.MESSAGE_BYTES);
            sockets.setMaxBinaryMessageSize(Limits.MESSAGE_BYTES);
            sockets.setMaxOutgoingFrames(Limits.UNREAD_MESSAGES);
            sockets.setIdleTimeout(limits.silence().multipliedBy(2));
        });
        rooms.metrics.gauge("four_sockets", "Open sockets", clients::size);
        config.routes.wsBeforeUpgrade("/" + PATH, context -> {
            if (!origins.isOwnPage(context.header(Header.ORIGIN), context.header(Header.HOST))) {
                rooms.server.warnings().log("refused a page from another site; behind a proxy, set --public-url");
                throw new ForbiddenResponse();
            }
        });
        config.routes.ws("/" + PATH, socket -> {
            socket.onConnect(this::connect);
            socket.onMessage(context -> hear(context, Request.parse(context.message())));
            socket.onBinaryMessage(context -> hear(context, Optional.empty()));
            socket.onClose(context -> with(context, client -> close(context.session, client)));
        });
        config.routes.wsException(Exception.class, (bug, context) -> {
            LOG.error("unexpected failure", bug);
            context.session.disconnect();
        });
    }

    private void connect(WsContext context) {
        Optional<String> sender = origins.senders().of(context.session);
        ClientSocket client = new ClientSocket(
                context.session, sender, origins.invitationAddress(context.header(Header.ORIGIN)), rooms.server);
        // Each socket has a beat of its own: pinging thousands in one go would hold up the moves behind them.
        client.keep(rooms.every(limits.heartbeat(), client::beat));
        clients.put(context.session, client);
        int fromSender =
                sender.map(name -> socketsBySender.merge(name, 1, Integer::sum)).orElse(0);
        if (clients.size() > limits.of(Limit.SOCKETS) || fromSender > limits.of(Limit.SOCKETS_PER_ADDRESS)) {
            client.dismiss(Denial.FULL);
        }
    }

    private void hear(WsContext context, Optional<Envelope<Request>> request) {
        with(context, client -> {
            if (client.isGone()) {
                return;
            }
            if (!client.maySpeak()) {
                client.dismiss(Denial.TOO_FAST);
            } else if (request.isEmpty()) {
                client.dismiss(Denial.MALFORMED);
            } else if (request.get().body() instanceof Request.Pong) {
                client.pong();
            } else if (request.get().body() instanceof Request.Rematch && !rematches.take(client.sender())) {
                client.dismiss(Denial.TOO_FAST);
            } else {
                client.ask(request.get()).ifPresentOrElse(rooms::receive, () -> client.dismiss(Denial.MALFORMED));
            }
        });
    }

    private void close(Session session, ClientSocket client) {
        client.left();
        clients.remove(session);
        client.sender()
                .ifPresent(name -> socketsBySender.computeIfPresent(name, (n, count) -> count > 1 ? count - 1 : null));
        client.follower().ifPresent(follower -> rooms.leave(client, follower));
    }

    private void with(WsContext context, Consumer<ClientSocket> action) {
        Optional.ofNullable(clients.get(context.session)).ifPresent(action);
    }
}
