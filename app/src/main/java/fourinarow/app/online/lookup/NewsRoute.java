package fourinarow.app.online.lookup;

import fourinarow.app.online.batch.Services;
import fourinarow.app.online.rules.Keys;
import fourinarow.app.online.rules.SavedRoom;
import fourinarow.app.online.store.RoomStore;
import fourinarow.play.protocol.Inquiry;
import fourinarow.play.protocol.RoomNews;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.TournamentState;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Answers an {@link Inquiry}: how a player's rooms stand, and which of their tournaments are over. */
record NewsRoute(Services server) implements Handler {
    @Override
    public void handle(Context context) throws SQLException {
        Inquiry inquiry =
                Inquiry.parse(context.body()).orElseThrow(() -> new BadRequestResponse("not a list of rooms"));
        context.contentType(LookupRoutes.JSON)
                .result(new Inquiry.News(news(inquiry.rooms()), over(inquiry.tournaments())).text());
    }

    private List<RoomNews> news(List<RoomQuery> queries) throws SQLException {
        RoomStore rooms = server.rooms();
        Map<String, SavedRoom> found =
                rooms.findReadable(queries.stream().map(RoomQuery::room).toList());
        List<RoomNews> news = new ArrayList<>();
        for (RoomQuery query : queries) {
            SavedRoom saved = found.get(query.room());
            if (saved != null && server.isAlive(saved.life())) {
                Optional<Seat> seat = saved.seat(Keys.ofSecret(query.secret()));
                if (seat.isPresent()) {
                    news.add(
                            new RoomNews(saved.id(), seat.get(), saved.room(), rooms.games(saved.id(), query.after())));
                }
            }
        }
        return news;
    }

    private List<String> over(List<String> tournaments) throws SQLException {
        List<String> over = new ArrayList<>();
        for (String id : tournaments) {
            if (server.findTournament(id)
                    .filter(tournament -> tournament.stage() != TournamentState.Stage.OVER)
                    .isEmpty()) {
                over.add(id);
            }
        }
        return over;
    }
}
