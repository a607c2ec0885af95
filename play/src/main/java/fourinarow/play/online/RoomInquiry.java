package fourinarow.play.online;

import fourinarow.play.history.Results;
import fourinarow.play.protocol.RoomNews;
import fourinarow.play.protocol.RoomQuery;
import fourinarow.play.save.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One request for the present state of all the player's rooms, and for the games that have ended in them. */
public final class RoomInquiry {
    private final Passes passes;
    private final RoomRecords records;
    private final List<Pass> asked;

    public RoomInquiry(Store store, Results results, Passes passes) {
        this.passes = passes;
        records = new RoomRecords(store, results);
        List<Pass> seats = passes.byUrgency();
        asked = seats.subList(0, Math.min(seats.size(), RoomQuery.MOST));
    }

    /** Empty if the player has no seat to ask after. */
    public Optional<String> request() {
        List<RoomQuery> queries = new ArrayList<>();
        asked.forEach(pass -> queries.add(new RoomQuery(pass.room(), pass.secret(), pass.settled())));
        return asked.isEmpty() ? Optional.empty() : Optional.of(RoomQuery.write(queries));
    }

    /** Saves what the answer tells, and returns the games that have just come to await the player. */
    public List<Pass> hear(String answer, long now) {
        List<Pass> calling = new ArrayList<>();
        RoomNews.parse(answer).ifPresent(rooms -> {
            for (Pass pass : asked) {
                // A room that is open in some tab may have had later word meanwhile.
                if (passes.find(pass.room()).equals(Optional.of(pass))) {
                    Pass next = next(pass, rooms, now);
                    if (!next.equals(pass)) {
                        passes.save(next);
                    }
                    if (next.callsSince(pass)) {
                        calling.add(next);
                    }
                }
            }
        });
        return calling;
    }

    private Pass next(Pass pass, List<RoomNews> rooms, long now) {
        for (RoomNews news : rooms) {
            if (news.id().equals(pass.room())) {
                Pass next = records.adopt(catchUp(pass, news), news.you(), news.room(), now);
                return next.game().equals(pass.game()) && next.stage() == pass.stage() ? next.seenAt(pass.at()) : next;
            }
        }
        return pass.stage() == Pass.Stage.UNOPENED ? pass : pass.missing();
    }

    private Pass catchUp(Pass pass, RoomNews news) {
        List<RoomNews.Finished> games = news.games();
        games.forEach(game -> records.record(pass, news.you(), game.room(), game.at()));
        return games.size() < RoomNews.MOST_GAMES
                ? pass.settledTo(Math.max(pass.settled(), news.room().round() - 1))
                : pass.settledTo(games.get(games.size() - 1).room().round());
    }
}
