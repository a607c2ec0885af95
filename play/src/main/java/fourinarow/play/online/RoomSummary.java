package fourinarow.play.online;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Players;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import fourinarow.play.protocol.Terms;

/**
 * Enough of a room, as one of its players last saw it, to list it without the server.
 *
 * @param unbegun whether its game has neither a result nor a disc of each player's
 */
public record RoomSummary(Stage stage, Note note, Players.Online players, Replay game, Terms terms, boolean unbegun) {
    public enum Stage {
        /** The host has pressed Play, and the server has not answered yet. */
        UNOPENED,
        INVITING,
        PLAYING,
        FINISHED,
        /** The secret holds no seat, as far as is known. */
        OUTSIDE
    }

    public enum Note {
        NONE,
        /** The friend has offered a rematch, a draw or a take-back. */
        ASKED,
        /** The server knows of no such seat. It may again, once it is back on its own data. */
        MISSING
    }

    static RoomSummary of(Room room, Seat seat) {
        Stage stage = room.guest().isEmpty() ? Stage.INVITING : room.inPlay() ? Stage.PLAYING : Stage.FINISHED;
        boolean asked = room.player(seat.other()).filter(Player::wantsRematch).isPresent()
                || RoomState.offerTo(seat, room).isPresent();
        Players.Online players =
                new Players.Online(room.side(seat), "", room.players(seat).friend());
        return new RoomSummary(
                stage,
                asked ? Note.ASKED : Note.NONE,
                players,
                room.game(),
                room.terms(),
                !room.current().hasBegun() && room.outcome().isEmpty());
    }

    /** Before the server has said anything. */
    static RoomSummary unseen(Stage stage, Side side, Terms terms) {
        return new RoomSummary(
                stage,
                Note.NONE,
                new Players.Online(side, "", ""),
                terms.start().given(),
                terms,
                true);
    }

    public boolean isSeat() {
        return stage != Stage.OUTSIDE;
    }

    public boolean isUnfinished() {
        return isSeat() && stage != Stage.FINISHED && note != Note.MISSING;
    }

    public boolean isPlayersTurn() {
        return stage == Stage.PLAYING && isUnfinished() && game.board().toMove() == players.side();
    }

    /** Whether the friend is waiting for a move or an answer. */
    public boolean awaitsPlayer() {
        return isPlayersTurn() || note == Note.ASKED;
    }

    /** Whether it awaits the player for a reason that it did not have before. */
    public boolean callsSince(RoomSummary before) {
        return awaitsPlayer() && !(before.awaitsPlayer() && game.equals(before.game) && stage == before.stage);
    }

    RoomSummary with(Stage other, Note remark) {
        return new RoomSummary(other, remark, players, game, terms, unbegun);
    }
}
