package fourinarow.app.online.lookup;

import fourinarow.app.online.batch.Services;
import fourinarow.app.online.origin.Senders;
import fourinarow.app.online.quota.Allowances;
import fourinarow.app.online.rules.Limit;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Inquiry;
import fourinarow.play.protocol.JoinCode;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Handler;
import io.javalin.http.HttpStatus;
import io.javalin.http.TooManyRequestsResponse;
import java.sql.SQLException;
import java.time.Duration;

/** What can be read without a socket, and how often. */
public record LookupRoutes(Services server, Senders senders) {
    static final String JSON = "application/json; charset=utf-8";

    /** An export reads a whole tournament, so it has a limit of its own. */
    private static final int EXPORTS_PER_MINUTE = 30;

    public void install(JavalinConfig config, String base) {
        Allowances lookups =
                new Allowances(server.limits().of(Limit.LOOKUPS_PER_ADDRESS_PER_MINUTE), Duration.ofMinutes(1));
        config.routes.post(base + Inquiry.PATH, limited(lookups, new NewsRoute(server)));
        config.routes.get(base + JoinCode.PATH + "{code}", new CodeRoute(server, senders));

        Allowances exports = new Allowances(EXPORTS_PER_MINUTE, Duration.ofMinutes(1));
        TournamentExports results = new TournamentExports(server);
        config.routes.get(base + "/tournaments/{id}/games", limited(exports, results::games));
        config.routes.get(base + "/tournaments/{id}/standings.csv", limited(exports, results::standingsCsv));
        config.routes.get(base + "/tournaments/{id}/games.csv", limited(exports, results::gamesCsv));

        config.routes.exception(SQLException.class, (failure, context) -> {
            server.warnings().log("cannot read the games: " + failure.getMessage());
            context.status(HttpStatus.SERVICE_UNAVAILABLE).result("cannot read games\n");
        });
    }

    private Handler limited(Allowances allowances, Handler route) {
        return context -> {
            if (!allowances.take(senders.of(context))) {
                server.metrics().refused(Denial.TOO_FAST);
                throw new TooManyRequestsResponse("too many requests from your address");
            }
            route.handle(context);
        };
    }
}
