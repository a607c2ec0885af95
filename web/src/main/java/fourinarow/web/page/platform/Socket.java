package fourinarow.web.page.platform;

import fourinarow.play.online.Connection;
import fourinarow.web.page.dom.Browser;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.websocket.WebSocket;

/** The real WebSocket and timer behind a {@link Connection}. */
public final class Socket implements Connection.Host {
    private static final int OPEN = 1;

    private Optional<Connection> connection = Optional.empty();
    private @Nullable WebSocket current;
    private final Alarm alarm = new Alarm();

    public void reportTo(Connection listener) {
        connection = Optional.of(listener);
    }

    @JSBody(script = "return navigator.onLine;")
    public static native boolean isDeviceOnline();

    @Override
    public void open() {
        WebSocket socket =
                new WebSocket("ws" + Browser.address(OnlineServer.path()).substring("http".length()));
        current = socket;
        socket.onOpen(event -> report(socket, Connection::opened));
        socket.onMessage(event -> report(socket, listener -> listener.heard(event.getDataAsString())));
        socket.onClose(event -> report(socket, Connection::closed));
    }

    @Override
    public void send(String text) {
        if (current != null && current.getReadyState() == OPEN) {
            current.send(text);
        }
    }

    @Override
    public void close() {
        if (current != null) {
            current.close();
            current = null;
        }
    }

    @Override
    public void setAlarm(int millis) {
        alarm.set(millis, () -> connection.ifPresent(Connection::alarm));
    }

    private void report(WebSocket from, Consumer<Connection> news) {
        if (from == current) {
            connection.ifPresent(news);
        }
    }
}
