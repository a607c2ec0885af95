package fourinarow.play.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.messages.Message;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.RoomState.Link;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Pace;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentState.Stage;
import java.util.List;

/** What a tournament's screens say. */
public final class TournamentWords {
    private TournamentWords() {}

    /** How far it has got, or who won. */
    public static Message headline(Attendance state) {
        List<Standing> winners = state.placed(1);
        return winners.isEmpty()
                ? say("tournament.stage").with("stage", state.stage())
                : say("tournament.won")
                        .with("winners", winners.size())
                        .with("name", winners.get(0).name());
    }

    public static Message terms(int minutes, Pace pace) {
        return say("tournament.terms").with("minutes", minutes).with("clock", pace.millis() / 60_000);
    }

    /** What a player or a visitor should expect next. */
    public static Message prospect(Attendance state) {
        if (state.you().isEmpty()) {
            return state.mayJoin() || state.stage() == Stage.OVER ? Message.NONE : say("tournament.closed");
        }
        Standing you = state.you().get();
        if (you.isRemoved()) {
            return say("tournament.removed");
        } else if (state.maySitOut() && state.sitsOut()) {
            return say("tournament.sitting-out");
        }
        return switch (state.stage()) {
            case WAITING -> say("tournament.joined").with("name", you.name());
            case RUNNING -> say("tournament.pairing");
            case FINISHING -> say("tournament.no-more-games");
            case OVER ->
                say("tournament.finished")
                        .with("rank", you.rank())
                        .with("players", state.tournament().players());
        };
    }

    /** One line beside a game: what is out of the ordinary, or else how the player stands. */
    public static Message aside(Attendance state, boolean ownGame, boolean inPlay) {
        if (!ownGame) {
            return headline(state);
        }
        Standing you = state.you().orElseThrow();
        if (you.isRemoved() || !inPlay) {
            return prospect(state);
        } else if (state.stage() == Stage.OVER) {
            return say("tournament.not-counted");
        } else if (state.sitsOut() || state.stage() == Stage.FINISHING) {
            return say("tournament.last-game").with("resting", state.stage() == Stage.RUNNING);
        }
        return place(state, you);
    }

    private static Message place(Attendance state, Standing you) {
        return say("tournament.place")
                .with("rank", you.rank())
                .with("players", state.tournament().players())
                .with("points", you.points());
    }

    public static Message sitOut(Attendance state) {
        return say("tournament.sit-out").with("out", state.sitsOut());
    }

    /** Beside a name in the standings. */
    public static Message activity(Standing row, Stage stage) {
        if (stage == Stage.OVER) {
            return Message.NONE;
        }
        return row.playing() ? say("tournament.row-playing") : row.out() ? say("tournament.row-out") : Message.NONE;
    }

    public static Message trouble(Attendance state, boolean deviceOnline) {
        Message refusal =
                state.setback().map(setback -> refusal(setback, state)).orElse(Message.NONE);
        Message noLine = deviceOnline ? say("lobby.unreachable") : say("lobby.offline");
        return refusal.or(state.link() == Link.LOST ? noLine : Message.NONE);
    }

    private static Message refusal(Attendance.Setback setback, Attendance state) {
        Denial reason = setback.reason();
        if (reason == Denial.TAKEN) {
            return say("tournament.name-taken");
        } else if (reason == Denial.ILLEGAL) {
            return state.mayJoin() || state.tournament().organiser() ? say("tournament.name-needed") : Message.NONE;
        } else if (reason == Denial.FULL && setback.naming()) {
            return say("tournament.full");
        }
        return LobbyWords.refusal(reason, state.link() == Link.LIVE);
    }
}
