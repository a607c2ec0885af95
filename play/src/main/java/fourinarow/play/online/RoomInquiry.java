package fourinarow.play.online;

import fourinarow.play.history.Results;
import fourinarow.play.protocol.Inquiry;
import fourinarow.play.protocol.RoomNews;
import fourinarow.play.protocol.RoomQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks for the present state of all the player's rooms, and for the games that have ended in them. */
public final class RoomInquiry {
    private final Results results;
    private final SavedSeats seats;
    private final List<SavedSeat> asked;

    public RoomInquiry(Results results, SavedSeats seats) {
        this.results = results;
        this.seats = seats;
        List<SavedSeat> held = seats.held();
        asked = held.subList(0, Math.min(held.size(), Inquiry.MOST_ROOMS - Inquiry.MOST_TOURNAMENTS));
    }

    public List<RoomQuery> queries() {
        List<RoomQuery> queries = new ArrayList<>();
        asked.forEach(seat ->
                queries.add(new RoomQuery(seat.room(), seat.credentials().secret(), seat.settled())));
        return queries;
    }

    /** Saves what the answer tells, and returns the games that have just come to await the player. */
    public List<SavedSeat> hear(List<RoomNews> rooms, long now) {
        List<SavedSeat> calling = new ArrayList<>();

        for (SavedSeat seat : asked) {
            // A room that is open in some tab may have had later word meanwhile.
            if (seats.find(seat.room()).equals(Optional.of(seat))) {
                SavedSeat next = next(seat, rooms, now);
                if (!next.equals(seat)) {
                    seats.save(next);
                }
                if (next.summary().callsSince(seat.summary())) {
                    calling.add(next);
                }
            }
        }
        return calling;
    }

    private SavedSeat next(SavedSeat seat, List<RoomNews> rooms, long now) {
        for (RoomNews news : rooms) {
            if (news.id().equals(seat.room())) {
                return catchUp(seat, news, now);
            }
        }
        return seat.summary().stage() == RoomSummary.Stage.UNOPENED ? seat : seat.missing();
    }

    private SavedSeat catchUp(SavedSeat seat, RoomNews news, long now) {
        RoomRecords records = new RoomRecords(results, seat.room());
        List<RoomNews.Finished> games = news.games();
        games.forEach(game -> records.record(news.you(), game.room(), game.at()));
        int settled = games.size() < RoomNews.MOST_GAMES
                ? Math.max(seat.settled(), news.room().round() - 1)
                : games.get(games.size() - 1).room().round();
        return records.adopt(
                new SavedSeat(seat.credentials(), seat.at(), seat.summary(), settled), news.you(), news.room(), now);
    }
}
