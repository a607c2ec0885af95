package fourinarow.play.home;

import fourinarow.engine.rules.Replay;
import fourinarow.play.match.Match;
import fourinarow.play.match.MatchWords;
import fourinarow.play.match.Matches;
import fourinarow.play.messages.Message;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.RoomSummary;
import fourinarow.play.online.SavedSeat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Every game that can be gone back to, on this device or online.
 *
 * @param games the one last played first
 */
public record Unfinished(List<Item> games) {
    /** One of them. */
    public sealed interface Item {
        /** When the player was last at it, in milliseconds since 1970. */
        long at();

        Replay game();

        /** What kind of game it is, and how far it has got. */
        Message summary();

        /** Whether a friend is waiting for the player. */
        default boolean isCalling() {
            return false;
        }

        /** Whether there is more to tell of it than Continue has room for: whose turn it is, or an offer. */
        default boolean hasNews() {
            return false;
        }
    }

    public record Here(Match match, long at) implements Item {
        @Override
        public Replay game() {
            return match.game();
        }

        @Override
        public Message summary() {
            return MatchWords.saved(match);
        }
    }

    public record InRoom(SavedSeat seat) implements Item {
        @Override
        public long at() {
            return seat.at();
        }

        @Override
        public Replay game() {
            return seat.summary().game();
        }

        @Override
        public Message summary() {
            return LobbyWords.saved(seat.summary());
        }

        @Override
        public boolean isCalling() {
            return seat.summary().awaitsPlayer();
        }

        @Override
        public boolean hasNews() {
            return isCalling() || seat.summary().stage() == RoomSummary.Stage.PLAYING;
        }
    }

    /** A room whose game is over belongs here while a rematch is on offer. */
    public static Unfinished of(Matches matches, List<SavedSeat> seats) {
        List<Item> games = new ArrayList<>();
        matches.unfinished().forEach(saved -> games.add(new Here(saved.match(), saved.at())));
        for (SavedSeat seat : seats) {
            if (seat.summary().isUnfinished() || seat.summary().awaitsPlayer()) {
                games.add(new InRoom(seat));
            }
        }
        games.sort((a, b) -> Long.compare(b.at(), a.at()));
        return new Unfinished(games);
    }

    /** What Continue opens. */
    public Optional<Item> latest() {
        return games.stream()
                .filter(game ->
                        !(game instanceof InRoom room) || room.seat.summary().isUnfinished())
                .findFirst();
    }

    /** What is listed beside Continue, first the games in which a friend is waiting. */
    public List<Item> listed() {
        Optional<Item> latest = latest();
        List<Item> listed = new ArrayList<>(games);
        listed.removeIf(game -> !game.hasNews() && latest.equals(Optional.of(game)));
        listed.sort((a, b) -> Boolean.compare(b.isCalling(), a.isCalling()));
        return listed;
    }
}
