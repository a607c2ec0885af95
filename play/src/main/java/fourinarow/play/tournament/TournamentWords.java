package fourinarow.play.tournament;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.game.RulesWords;
import fourinarow.play.messages.Message;
import fourinarow.play.online.Feed;
import fourinarow.play.online.LobbyWords;
import fourinarow.play.online.TermsWords;
import fourinarow.play.protocol.Denial;
import fourinarow.play.protocol.Request;
import fourinarow.play.protocol.Standing;
import fourinarow.play.protocol.TournamentRequest;
import fourinarow.play.protocol.TournamentState.Stage;
import fourinarow.play.protocol.TournamentTerms;
import java.util.List;

/** What a tournament's screens say. */
public final class TournamentWords {
    private TournamentWords() {}

    /** How far it has got, or who won. */
    public static Message headline(FollowedTournament state) {
        List<Standing> winners = state.placed(1);
        return winners.isEmpty()
                ? say("tournament.stage").with("stage", state.stage())
                : say("tournament.won")
                        .with("winners", winners.size())
                        .with("name", winners.get(0).name());
    }

    public static Message terms(TournamentTerms terms) {
        return say("tournament.terms")
                .with("minutes", terms.minutes())
                .with("clock", terms.pace().minutes())
                .then(TermsWords.increment(terms.pace()))
                .then(terms.fair() ? say("terms.fair") : Message.NONE)
                .then(RulesWords.brief(terms.rules()));
    }

    /** What a player or a visitor should expect next. */
    public static Message prospect(FollowedTournament state) {
        if (state.you().isEmpty()) {
            return state.mayJoin()
                            || state.stage() == Stage.OVER
                            || state.tournament().organiser()
                    ? Message.NONE
                    : say("tournament.closed");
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
    public static Message aside(FollowedTournament state, boolean ownGame, boolean inPlay) {
        if (!ownGame) {
            return headline(state);
        }
        Standing you = state.you().orElseThrow();
        if (you.isRemoved() || !inPlay) {
            return prospect(state);

        } else if (state.sitsOut() || state.stage() == Stage.FINISHING) {
            return say("tournament.last-game").with("resting", state.stage() == Stage.RUNNING);
        }
        return place(state, you);
    }

    private static Message place(FollowedTournament state, Standing you) {
        return say("tournament.place")
                .with("rank", you.rank())
                .with("players", state.tournament().players())
                .with("points", you.points());
    }

    public static Message sitOut(FollowedTournament state) {
        return say("tournament.sit-out").with("out", state.sitsOut());
    }

    /** Beside a name in the standings. */
    public static Message activity(Standing row, Stage stage) {
        if (stage == Stage.OVER) {
            return Message.NONE;
        }
        return row.playing() ? say("tournament.row-playing") : row.out() ? say("tournament.row-out") : Message.NONE;
    }

    public static Message trouble(FollowedTournament state, boolean deviceOnline) {
        return state.feed()
                .setback()
                .map(setback -> refusal(setback, state))
                .orElse(Message.NONE)
                .or(LobbyWords.noLine(state.feed(), deviceOnline));
    }

    private static Message refusal(Feed.Setback setback, FollowedTournament state) {
        boolean naming = setback.request()
                .filter(request -> request instanceof Request.Join || request instanceof TournamentRequest.Rename)
                .isPresent();
        Denial reason = setback.reason();
        if (naming && reason == Denial.TAKEN) {
            return say("tournament.name-taken");
        } else if (naming
                && reason == Denial.ILLEGAL
                && (state.mayJoin() || state.tournament().organiser())) {
            return say("tournament.name-needed");
        } else if (naming && reason == Denial.FULL) {
            return say("tournament.full");
        }
        return setback.isOvertaken() ? Message.NONE : LobbyWords.refusal(setback);
    }
}
