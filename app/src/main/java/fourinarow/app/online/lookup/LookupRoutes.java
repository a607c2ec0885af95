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
import fourinarow.engine.game.Side;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Inquiry;
import fourinarow.play.protocol.JoinCode;
import fourinarow.play.protocol.RoomNews;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.protocol.Round;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentGames;
import fourinarow.play.protocol.TournamentState;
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
import java.util.Set;

/** What can be read without a socket: the news of a player's games, a code's tournament, and a tournament's results. */
public final class LookupRoutes {
    /** An export reads a whole tournament, so it has a limit of its own. */
    private static final int EXPORTS_PER_MINUTE = 30;

    private static final String JSON = "application/json; charset=utf-8";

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
        config.routes.post(base + Inquiry.PATH, this::news);
        config.routes.get(base + JoinCode.PATH + "{code}", new CodeRoute(server, senders));
        config.routes.get(base + "/tournaments/{id}/games", this::games);
        config.routes.get(
                base + "/tournaments/{id}/standings.csv",
                context -> download(context, "standings", TournamentCsv.standings(tournament(context))));
        config.routes.get(base + "/tournaments/{id}/games.csv", context -> {
            Tournament tournament = tournament(context);
            download(context, "games", TournamentCsv.games(tournament, counted(tournament, context)));
        });
        config.routes.exception(SQLException.class, (failure, context) -> {
            server.warnings().log("cannot read the games: " + failure.getMessage());
            context.status(HttpStatus.SERVICE_UNAVAILABLE).result("cannot read games\n");
        });
    }

    private void news(Context context) throws SQLException {
        charge(lookups, context);
        Inquiry inquiry =
                Inquiry.parse(context.body()).orElseThrow(() -> new BadRequestResponse("not a list of rooms"));
        List<String> over = new ArrayList<>();
        for (String id : inquiry.tournaments()) {
            if (find(id).filter(tournament -> tournament.stage() != TournamentState.Stage.OVER)
                    .isEmpty()) {
                over.add(id);
            }
        }
        context.contentType(JSON).result(new Inquiry.News(news(inquiry.rooms()), over).text());
    }

    private List<RoomNews> news(List<RoomQuery> queries) throws SQLException {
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
        return news;
    }

    private void games(Context context) throws SQLException {
        Tournament tournament = tournament(context);
        List<TournamentGames.Played> games = new ArrayList<>();
        for (RoomStore.Concluded game : counted(tournament, context)) {
            Round round = game.saved().room().current();
            games.add(new TournamentGames.Played(
                    tournament.seated(game.saved(), Side.RED).name(),
                    tournament.seated(game.saved(), Side.YELLOW).name(),
                    round.game(),
                    round.start(),
                    round.outcome().orElseThrow(),
                    TournamentCsv.how(round)));
        }
        context.contentType(JSON)
                .header(Header.CACHE_CONTROL, "no-store")
                .result(new TournamentGames(tournament.terms().title(), games).text());
    }

    /** The games that the standings count. */
    private List<RoomStore.Concluded> counted(Tournament tournament, Context context) throws SQLException {
        Set<String> uncounted = Set.copyOf(tournament.rooms());
        return rooms.playedIn(context.pathParam("id")).stream()
                .filter(game -> !uncounted.contains(game.saved().id()))
                .toList();
    }

    private Tournament tournament(Context context) throws SQLException {
        charge(exports, context);
        return find(context.pathParam("id")).orElseThrow(() -> new NotFoundResponse("no such tournament"));
    }

    private Optional<Tournament> find(String id) throws SQLException {
        return (Token.ROOM.fits(id) ? tournaments.find(id) : Optional.<SavedTournament>empty())
                .filter(saved -> isAlive(saved.life()))
                .map(SavedTournament::tournament);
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
