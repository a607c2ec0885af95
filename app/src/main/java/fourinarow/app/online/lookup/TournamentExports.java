package fourinarow.app.online.lookup;

import fourinarow.app.online.batch.Services;
import fourinarow.app.online.rules.Tournament;
import fourinarow.app.online.store.RoomStore;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentGames;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A tournament's results: its games for the page, and both tables for a spreadsheet. */
record TournamentExports(Services server) {
    void games(Context context) throws SQLException {
        Tournament tournament = tournament(context);
        List<TournamentGames.Played> games = counted(tournament, context).stream()
                .map(game -> tournament.played(game.saved()))
                .toList();
        send(context, LookupRoutes.JSON, new TournamentGames(tournament.terms().title(), games).text());
    }

    void standingsCsv(Context context) throws SQLException, IOException {
        download(context, "standings", TournamentCsv.standings(tournament(context)));
    }

    void gamesCsv(Context context) throws SQLException, IOException {
        Tournament tournament = tournament(context);
        download(context, "games", TournamentCsv.games(tournament, counted(tournament, context)));
    }

    private Tournament tournament(Context context) throws SQLException {
        String id = context.pathParam("id");
        return (Token.ROOM.fits(id) ? server.findTournament(id) : Optional.<Tournament>empty())
                .orElseThrow(() -> new NotFoundResponse("no such tournament"));
    }

    /** The games that the standings count. */
    private List<RoomStore.Concluded> counted(Tournament tournament, Context context) throws SQLException {
        Set<String> uncounted = Set.copyOf(tournament.rooms());
        return server.rooms().playedIn(context.pathParam("id")).stream()
                .filter(game -> !uncounted.contains(game.saved().id()))
                .toList();
    }

    private static void download(Context context, String name, String csv) {
        context.header(Header.CONTENT_DISPOSITION, "attachment; filename=tournament-" + name + ".csv");
        send(context, "text/csv; charset=utf-8", csv);
    }

    private static void send(Context context, String type, String text) {
        context.contentType(type).header(Header.CACHE_CONTROL, "no-store").result(text);
    }
}
