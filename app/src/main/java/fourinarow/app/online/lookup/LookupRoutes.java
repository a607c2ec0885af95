package fourinarow.app.online.lookup;

import fourinarow.app.online.batch.Services;
import fourinarow.app.online.origin.Senders;
import fourinarow.app.online.quota.Allowances;
import fourinarow.app.online.rules.Keys;
import fourinarow.app.online.rules.Lifetime;
import fourinarow.app.online.rules.Limit;
import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.rules.SavedTournament;
import fourinarow.app.online.rules.Tournament;
import fourinarow.app.online.store.RoomStore;
import fourinarow.app.online.store.TournamentStore;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.RoomNews;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Token;
import io.javalin.config.JavalinConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.TooManyRequestsResponse;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What can be read without a socket: the news of a player's rooms, and a tournament's results. */
public final class LookupRoutes {
    /** An export reads a whole tournament, so it has a limit of its own. */
    private static final int EXPORTS_PER_MINUTE = 30;

    private final Services server;
    private final RoomStore rooms;
    private final TournamentStore tournaments;
    private final Senders senders;
    private final Allowances lookups;
    private final Allowances exports = new Allowances(EXPORTS_PER_MINUTE, Duration.ofMinutes(1));

    public LookupRoutes(Services server, Senders senders) {
        this.server = server;
        this.senders = senders;
        rooms = server.rooms();
        tournaments = new TournamentStore(server.database());
        lookups = new Allowances(server.limits().of(Limit.LOOKUPS_PER_ADDRESS_PER_MINUTE), Duration.ofMinutes(1));
    }

    public void install(JavalinConfig config, String base) {
        config.routes.post(base + RoomQuery.PATH, this::news);
        config.routes.get(
                base + "/tournaments/{id}/standings.csv",
                context -> download(context, "standings", TournamentCsv.standings(tournament(context))));
        config.routes.get(
                base + "/tournaments/{id}/games.csv",
                context -> download(
                        context,
                        "games",
                        TournamentCsv.games(tournament(context), rooms.playedIn(context.pathParam("id")))));
        config.routes.exception(SQLException.class, (failure, context) -> {
            server.warnings().log("cannot read the games: " + failure.getMessage());
            context.status(HttpStatus.SERVICE_UNAVAILABLE).result("cannot read games\n");
        });
    }

    private void news(Context context) throws SQLException {
        charge(lookups, context);
        List<RoomQuery> queries =
                RoomQuery.parse(context.body()).orElseThrow(() -> new BadRequestResponse("not a list of rooms"));
        Map<String, SavedRoom> found =
                rooms.findReadable(queries.stream().map(RoomQuery::room).toList());
        List<RoomNews> news = new ArrayList<>();
        for (RoomQuery query : queries) {
            SavedRoom saved = found.get(query.room());
            if (saved != null && isAlive(saved.life())) {
                Optional<Seat> seat = saved.seat(Keys.ofSecret(query.secret()));
                if (seat.isPresent()) {
                    news.add(
                            new RoomNews(saved.id(), seat.get(), saved.room(), rooms.games(saved.id(), query.after())));
                }
            }
        }
        context.contentType("application/json; charset=utf-8").result(RoomNews.write(news));
    }

    private Tournament tournament(Context context) throws SQLException {
        charge(exports, context);
        String id = context.pathParam("id");
        return (Token.ROOM.fits(id) ? tournaments.find(id) : Optional.<SavedTournament>empty())
                .filter(saved -> isAlive(saved.life()))
                .orElseThrow(() -> new NotFoundResponse("no such tournament"))
                .tournament();
    }

    private static void download(Context context, String name, String csv) {
        context.contentType("text/csv; charset=utf-8")
                .header(Header.CACHE_CONTROL, "no-store")
                .header(Header.CONTENT_DISPOSITION, "attachment; filename=tournament-" + name + ".csv")
                .result(csv);
    }

    private boolean isAlive(Lifetime life) {
        return !life.isOver(server.time().latest().calendar());
    }

    private void charge(Allowances allowances, Context context) {
        if (!allowances.take(senders.of(context))) {
            server.metrics().refused(Denial.TOO_FAST);
            throw new TooManyRequestsResponse("too many requests from your address");
        }
    }
}
