package fourinarow.play.online;

import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Ending;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Round;
import fourinarow.play.protocol.Seat;
import java.util.Optional;

/**
 * The results of one room's games. A server that has gone back to an older backup may tell of a round a second time,
 * with another game: both were really played, so both are kept.
 */
public record RoomRecords(Results results, String room) {
    /** Records the room's game, and returns the seat as it should now be saved. */
    SavedSeat adopt(SavedSeat saved, Seat seat, Room now, long at) {
        int settled = saved.settled();
        // A game that was seen to end and has no result was deleted by the player, and stays so.
        if (now.round() > settled || !now.game().equals(saved.summary().game())) {
            record(seat, now, at);
        }
        int ended = now.current().isOver() ? now.round() : now.round() - 1;
        // Games that this browser has missed leave a gap, which only a RoomInquiry can fill.
        return new SavedSeat(
                saved.credentials(),
                saved.at(),
                RoomSummary.of(now, seat),
                settled >= now.round() - 1 ? ended : settled);
    }

    public void record(Seat seat, Room ended, long at) {
        Round round = ended.current();
        round.outcome()
                .map(outcome -> new Result.Finish(outcome, round.ending().map(Ending::cause), false))
                .ifPresent(finish -> results.record(
                        new Result(idOf(round), at, ended.players(seat), round.start(), round.game(), finish)));
    }

    /** That of a finished round's result. */
    String idOf(Round round) {
        String first = firstId(round.number());
        String later = laterId(round.number(), round.game());
        boolean taken = results.find(first)
                .filter(old -> !old.isOf(round.game()) || !round.outcome().equals(Optional.of(old.outcome())))
                .isPresent();
        return taken || results.find(later).isPresent() ? later : first;
    }

    Optional<Result> find(int round, Replay game) {
        return results.find(laterId(round, game))
                .or(() -> results.find(firstId(round)))
                .filter(result -> result.isOf(game));
    }

    private String firstId(int round) {
        return room + "-" + round;
    }

    private String laterId(int round, Replay game) {
        return firstId(round) + "-" + game.movesText();
    }
}
