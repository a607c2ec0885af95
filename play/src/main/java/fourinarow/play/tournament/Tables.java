package fourinarow.play.tournament;

import fourinarow.play.online.Credentials;
import fourinarow.play.online.RoomClient;
import fourinarow.play.online.RoomState.Phase;
import fourinarow.play.online.SavedSeat;
import fourinarow.play.protocol.Token;
import fourinarow.play.protocol.TournamentState;
import java.util.Optional;
import java.util.function.Function;

/** Decides what a tournament's route shows: the player's own game, else one that they chose to watch, else the standings. */
public final class Tables {
    private final TournamentClient client;
    private final Function<SavedSeat, RoomClient> enter;
    private Optional<String> watched = Optional.empty();
    private Optional<String> aside = Optional.empty();
    private Optional<RoomClient> table = Optional.empty();
    private Optional<RoomClient> shown = Optional.empty();
    private boolean resultSeen;

    /** {@code enter} makes a room's client, whose news must lead to {@link #update}. */
    public Tables(TournamentClient client, Function<SavedSeat, RoomClient> enter) {
        this.client = client;
        this.enter = enter;
    }

    /** Empty for the standings. */
    public Optional<RoomClient> shown() {
        return shown;
    }

    /** The room that the player chose to watch. */
    public Optional<String> watched() {
        return watched;
    }

    /** The player's own room, while they look at the standings in the middle of its game. */
    public Optional<String> aside() {
        return aside;
    }

    public void choose(Optional<String> toWatch, Optional<String> toSetAside) {
        watched = toWatch.filter(Token.ROOM::fits);
        aside = toSetAside;
        update();
        shown = toShow();
    }

    public void update() {
        table.filter(this::isDone).ifPresent(this::turnFrom);
        if (client.game().isPresent() && !isAside()) {
            forgetChoices();
        }
        Optional<String> wanted = client.game()
                .or(() -> watched)
                .filter(room -> client.state().feed().seen().isPresent());
        if (!wanted.equals(table.map(room -> room.saved().room()))) {
            table.ifPresent(room -> room.connection().stop());
            table = wanted.map(this::open);
            resultSeen = false;
        }
        // Until a room has answered, the last screen stays.
        if (table.equals(ready())) {
            shown = toShow();
        }
    }

    /** The player has had time to take in how a game ended. */
    public void resultSeen(RoomClient room) {
        resultSeen |= table.equals(Optional.of(room));
    }

    public void turnFrom(RoomClient room) {
        client.finish(room.saved().room());
        forgetChoices();
    }

    public boolean hasRunningClock() {
        return table.filter(room -> room.state().hasRunningClock()).isPresent();
    }

    public void wake() {
        client.connection().wake();
        table.ifPresent(room -> room.connection().wake());
    }

    public void leave() {
        table.ifPresent(room -> room.connection().stop());
        ready().filter(room -> !room.state().room().inPlay()).ifPresent(this::turnFrom);
        client.leave();
    }

    /** A player who has nothing to go on to may stay, and open the review. */
    private boolean isDone(RoomClient room) {
        return room.state().phase() == Phase.GONE
                || (resultSeen
                        && (room.state().seat().isEmpty()
                                || client.nextGame().isPresent()
                                || client.state().stage() == TournamentState.Stage.OVER));
    }

    private RoomClient open(String id) {
        RoomClient room = enter.apply(SavedSeat.visiting(
                new Credentials(id, client.saved().credentials().secret()), 0));
        room.connection().start();
        return room;
    }

    private Optional<RoomClient> ready() {
        return table.filter(room -> room.state().phase() == Phase.PLAYING);
    }

    /** A game that was set aside comes back when it ends. */
    private Optional<RoomClient> toShow() {
        return ready().filter(room -> !isAside() || !room.state().room().inPlay());
    }

    private boolean isAside() {
        return aside.isPresent() && aside.equals(client.game());
    }

    private void forgetChoices() {
        watched = Optional.empty();
        aside = Optional.empty();
    }
}
