package fourinarow.play.online;

import fourinarow.play.game.Ending;
import fourinarow.play.history.Result;
import fourinarow.play.history.Results;
import fourinarow.play.online.Pass.Note;
import fourinarow.play.online.Pass.Stage;
import fourinarow.play.progress.Habits;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.play.review.Accuracy;
import fourinarow.play.save.Store;
import java.util.Optional;

/** Makes History agree with the server, also where that has gone back to an older backup. */
final class RoomRecords {
    private final Store store;
    private final Results results;

    RoomRecords(Store store, Results results) {
        this.store = store;
        this.results = results;
    }

    static String resultId(Pass pass, int round) {
        return pass.room() + "-" + round;
    }

    /** Records the room's game, and returns the pass as it should now be saved. */
    Pass adopt(Pass pass, Seat seat, Room room, long now) {
        record(pass, seat, room, now);
        int ended = lastEnded(room);
        // Games that this browser has missed leave a gap, which only a RoomInquiry can fill.
        int settled = pass.settled() >= room.round() - 1 ? ended : pass.settled();
        Stage stage = room.guest().isEmpty() ? Stage.INVITING : room.inPlay() ? Stage.PLAYING : Stage.FINISHED;
        Optional<Player> friend = room.player(seat.other());
        boolean asked = friend.filter(Player::wantsRematch).isPresent()
                || RoomState.offerTo(seat, room).isPresent();
        return new Pass(
                pass.room(),
                pass.secret(),
                now,
                stage,
                room.side(seat),
                room.game(),
                friend.map(Player::name).orElse(""),
                room.terms(),
                settled,
                asked ? Note.ASKED : Note.NONE);
    }

    private static int lastEnded(Room room) {
        return room.current().isOver() ? room.round() : room.round() - 1;
    }

    /** A settled game that is not in History was deleted by the player, and stays so. */
    void record(Pass pass, Seat seat, Room room, long at) {
        String id = resultId(pass, room.round());
        Optional<Result> result = room.outcome()
                .map(outcome ->
                        new Result.Finish(outcome, room.current().ending().map(Ending::cause), false))
                .map(finish ->
                        new Result(id, at, room.players(seat), room.current().start(), room.game(), finish));
        boolean contradicted = results.find(id)
                .filter(old -> result.filter(now -> now.moves().equals(old.moves()) && now.outcome() == old.outcome())
                        .isEmpty())
                .isPresent();
        if (contradicted) {
            results.withdraw(id);
            store.remove(Accuracy.FORMAT, id);
            store.remove(Habits.FORMAT, id);
        }
        if (contradicted || room.round() > pass.settled()) {
            result.ifPresent(results::record);
        }
    }
}
