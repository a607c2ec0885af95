package fourinarow.harness;

import fourinarow.play.protocol.Envelope;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A client's socket to the rooms. It answers pings, and sends in order without waiting. */
public final class BotSocket implements WebSocket.Listener {
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .executor(Runnable::run)
            .build();

    private final Consumer<Envelope<Reply>> listener;
    private final StringBuilder text = new StringBuilder();
    private volatile long heardAt = System.nanoTime();
    private CompletableFuture<WebSocket> sent;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();

    /** Starts to connect; {@code headers} are names and values in turn. */
    public BotSocket(URI server, Consumer<Envelope<Reply>> listener, String... headers) {
        this.listener = listener;
        WebSocket.Builder builder = HTTP.newWebSocketBuilder().connectTimeout(Duration.ofSeconds(20));
        for (int i = 0; i < headers.length; i += 2) {
            builder.header(headers[i], headers[i + 1]);
        }
        sent = builder.buildAsync(URI.create("ws://" + server.getAuthority() + server.getPath() + "online/v1"), this)
                .whenComplete(this::noteFailure);
    }

    public void send(Request request) {
        send(request, 0);
    }

    public synchronized void send(Request request, long requestId) {
        sent = sent.thenCompose(socket -> socket.sendText(Envelope.text(request.json(), requestId), true))
                .whenComplete(this::noteFailure);
    }

    /** The socket itself, once all that was sent has left. */
    public synchronized CompletableFuture<WebSocket> socket() {
        return sent;
    }

    /** The {@link System#nanoTime} of the latest message, pings included, or else of its making. */
    public long heardAt() {
        return heardAt;
    }

    public boolean isClosed() {
        return closed.isDone();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for it.
    public void whenClosed(Runnable action) {
        closed.thenRun(action);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A socket that failed needs no closing.
    public void close() {
        socket().thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        heardAt = System.nanoTime();
        text.append(part);
        if (last) {
            Envelope<Reply> reply = Reply.parse(text.toString()).orElseThrow();
            text.setLength(0);
            if (reply.body() instanceof Reply.Ping) {
                send(new Request.Pong());
            } else {
                listener.accept(reply);
            }
        }
        socket.request(1);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
        closed.complete(true);
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
        closed.complete(true);
    }

    private void noteFailure(@Nullable WebSocket socket, @Nullable Throwable error) {
        if (error != null) {
            closed.complete(true);
        }
    }
}
