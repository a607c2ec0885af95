package fourinarow.play.online;

import fourinarow.play.protocol.Envelope;
import fourinarow.play.protocol.Reply;
import fourinarow.play.protocol.Request;
import java.util.ArrayList;
import java.util.List;

/** The browser's socket and timer, and the server's side of request ids. */
public class FakeLine implements Connection.Host {
    public final List<Request> sent = new ArrayList<>();
    public long now;
    int sockets;
    int alarm;
    boolean open;

    private long lastId;
    private long answeredId;

    /** From now on, replies answer all that has been sent. Until then they answer only the arrival. */
    public void answerAll() {
        answeredId = lastId;
    }

    protected String text(Reply reply) {
        return Envelope.text(reply.json(), answeredId);
    }

    @Override
    public void open() {
        sockets++;
        open = true;
    }

    @Override
    public void send(String text) {
        Envelope<Request> envelope = Request.parse(text).orElseThrow();
        sent.add(envelope.body());
        lastId = Math.max(lastId, envelope.requestId());
        if (envelope.body() instanceof Request.Arrival) {
            answerAll();
        }
    }

    @Override
    public void close() {
        open = false;
    }

    @Override
    public void setAlarm(int millis) {
        alarm = millis;
    }
}
