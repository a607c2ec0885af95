package fourinarow.app.online.lookup;

import fourinarow.app.online.batch.Rooms;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;

/** Tells a balancer whether a move could be saved now. */
public record HealthRoute(Rooms rooms) implements Handler {
    @Override
    public void handle(Context context) {
        context.header(Header.CACHE_CONTROL, "no-store");
        context.future(() -> rooms.isHealthy()
                .thenAccept(healthy -> context.status(healthy ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                        .result(healthy ? "ok\n" : "cannot save games\n")));
    }
}
