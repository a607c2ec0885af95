package fourinarow.play.words;

import fourinarow.engine.game.Game;
import fourinarow.engine.game.Outcome;
import fourinarow.engine.game.Side;
import fourinarow.play.online.Pass;
import fourinarow.play.online.RoomState;
import fourinarow.play.protocol.Player;
import fourinarow.play.protocol.Room;
import fourinarow.play.protocol.Seat;
import java.util.Optional;

/** An online game, as its players and watchers are told of it. */
public final class OnlineWords {
    public static final String AWAY = "away · ";

    private OnlineWords() {}

    /** What Continue would open. */
    public static String saved(Pass pass) {
        return "Online · " + progress(pass);
    }

    public static String opponent(Pass pass) {
        return isInvitation(pass) ? "Invitation" : "Against " + (pass.friend().isEmpty() ? "a friend" : pass.friend());
    }

    /** The friend may have moved since, so only the player's own turn is certain enough to tell of. */
    public static String lastSeen(Pass pass) {
        if (isInvitation(pass)) {
            return "Nobody had joined when you left";
        }
        boolean myTurn = pass.game().position().toMove() == pass.side();
        return progress(pass) + (!pass.isUnfinished() ? " · finished" : myTurn ? " · your turn" : "");
    }

    public static String player(RoomState visit, Seat seat) {
        if (visit.seat().equals(Optional.of(seat))) {
            return "You";
        }
        String name = visit.room().player(seat).map(Player::name).orElse("");
        String nameless = visit.seat().isPresent()
                ? "Friend"
                : BoardWords.side(visit.room().side(seat));
        return name.isEmpty() ? nameless : name;
    }

    /** Whose turn it is, or who won. */
    public static String headline(RoomState visit) {
        Optional<Outcome> outcome = visit.room().outcome();
        if (outcome.equals(Optional.of(Outcome.DRAW))) {
            return BoardWords.outcome(Outcome.DRAW);
        }
        if (outcome.isEmpty() && visit.game().position().isOver()) {
            return "Sending your move";
        }
        Side side =
                outcome.flatMap(Outcome::winner).orElse(visit.game().position().toMove());
        if (visit.side().equals(Optional.of(side))) {
            return outcome.isPresent() ? "You win" : "Your turn";
        }
        return player(visit, side) + (outcome.isPresent() ? " wins" : "’s turn");
    }

    /** For the tab, where it calls a player back who is looking at another. */
    public static String title(RoomState visit) {
        return visit.isOfferedRematch() ? "● Rematch?" : (visit.mayDrop() ? "● " : "") + headline(visit);
    }

    /** Who is missing, or else why the board takes no disc; empty if there is nothing to say. */
    public static String company(RoomState visit) {
        if (visit.seat().isEmpty()) {
            return "Both seats are taken. You are watching.";
        }
        Seat other = visit.seat().get().other();
        return visit.isAway(other) ? player(visit, other) + " is away." : "";
    }

    /** The running score and the audience, in a few words. */
    public static String tag(RoomState visit) {
        Room room = visit.room();
        Seat first = visit.seat().orElse(Seat.HOST);
        int watchers = visit.seen().orElseThrow().presence().watchers();
        String score = room.round() == 1 ? "" : "Score " + wins(room, first) + "–" + wins(room, first.other());
        String audience = watchers == 0 ? "" : watchers + " watching";
        if (score.isEmpty() || audience.isEmpty()) {
            return (score + audience).isEmpty() ? "Online" : score + audience;
        }
        return score + " · " + audience;
    }

    public static String wins(Room room, Seat seat) {
        return Integer.toString(room.player(seat).map(Player::wins).orElse(0));
    }

    public static String series(RoomState visit) {
        int watchers = visit.seen().orElseThrow().presence().watchers();
        return "Game " + visit.room().round() + (watchers == 0 ? "" : " · " + watchers + " watching");
    }

    public static String ending(RoomState visit) {
        Game game = visit.room().game();
        return visit.room()
                .resigned()
                .map(side -> player(visit, side) + " resigned, after " + BoardWords.count(game.length(), "move"))
                .orElseGet(() -> BoardWords.ending(game));
    }

    /** Where a rematch stands. */
    public static String rematch(RoomState visit) {
        if (visit.seat().isEmpty()) {
            return "If they play again, you will see it here.";
        }
        Seat other = visit.seat().get().other();
        String friend = player(visit, other);
        if (visit.isOfferedRematch()) {
            return friend + " wants a rematch.";
        }
        if (!visit.mayAskForRematch()) {
            return "Rematch offered. " + (visit.isAway(other) ? friend + " is away." : "Waiting for " + friend + ".");
        }
        return visit.isAway(other) ? friend + " is away." : "In a rematch, the colours swap.";
    }

    /** What a screen reader is told when one visit follows another; empty if nothing has happened. */
    public static String news(Optional<RoomState> before, RoomState visit, boolean deviceOnline) {
        String aside = aside(visit, deviceOnline);
        if (before.isEmpty()) {
            return sentences(move(visit.game(), visit), aside);
        }
        RoomState was = before.get();
        boolean moved = !was.game().equals(visit.game()) || !headline(was).equals(headline(visit));
        String asideWas = aside(was, deviceOnline);
        String change = aside.equals(asideWas) ? "" : !aside.isEmpty() ? aside : moved ? "" : back(was, visit);
        return sentences(moved ? move(was.game(), visit) : "", change);
    }

    private static String aside(RoomState visit, boolean deviceOnline) {
        String trouble = LobbyWords.trouble(visit, deviceOnline);
        return !trouble.isEmpty() ? trouble : visit.room().inPlay() ? company(visit) : rematch(visit);
    }

    private static String back(RoomState was, RoomState visit) {
        return visit.seat()
                .map(Seat::other)
                .filter(was::isAway)
                .map(friend -> player(visit, friend) + " is back.")
                .orElse("Connected.");
    }

    private static String sentences(String first, String second) {
        return first + (first.isEmpty() || second.isEmpty() ? "" : " ") + second;
    }

    private static String move(Game before, RoomState visit) {
        Game game = visit.game();
        String change = "";
        if (game.length() > before.length()) {
            String mover = player(visit, game.position().toMove().other());
            change = BoardWords.played(mover, game.latest().orElseThrow()) + " ";
        } else if (game.length() == 0 && visit.room().inPlay()) {
            change = visit.side()
                    .map(side -> "You are " + BoardWords.side(side) + ". ")
                    .orElse("");
        }
        return change + headline(visit) + "." + (visit.room().inPlay() ? "" : " " + ending(visit) + ".");
    }

    public static String player(RoomState visit, Side side) {
        return player(visit, visit.room().seat(side));
    }

    private static String progress(Pass pass) {
        return isInvitation(pass) ? "invitation" : BoardWords.count(pass.game().length(), "move");
    }

    private static boolean isInvitation(Pass pass) {
        return pass.stage() == Pass.Stage.UNOPENED || pass.stage() == Pass.Stage.INVITING;
    }
}
