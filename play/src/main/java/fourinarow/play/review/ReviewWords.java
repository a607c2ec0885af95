package fourinarow.play.review;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.ErrorKind;
import fourinarow.engine.advice.Oversight;
import fourinarow.engine.game.Side;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Refusal;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.NotationWords;
import fourinarow.play.board.Scene;
import fourinarow.play.board.Step;
import fourinarow.play.board.Storyboard;
import fourinarow.play.coach.ChancesSteps;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.coach.LineSteps;
import fourinarow.play.coach.LineWords;
import fourinarow.play.coach.ReasonSteps;
import fourinarow.play.coach.ReasonWords;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;

/** The card that talks the player through a review. */
public final class ReviewWords {
    /** What the card says. */
    public record Card(Message label, Message place, Message headline, List<Step> steps) {}

    private ReviewWords() {}

    public static Card card(Review review) {
        if (review.isOverview()) {
            return overview(review);
        }
        Focus focus = review.focus();
        JudgedMove move = focus.move();
        Moment moment = review.momentAt(review.at());
        Message label = MomentWords.label(moment);
        Message place = say("review.place").with("move", review.at()).with("who", who(review, move.side()));
        if (focus instanceof Focus.Retry retry) {
            return new Card(label, place, headline(retry), steps(retry));
        } else if (focus instanceof Focus.BestPlay) {
            return new Card(label, place, say("review.best-play"), bestPlay(move));
        } else if (focus instanceof Siege siege) {
            Message headline =
                    say("review.siege").with("over", siege.game().board().isOver());
            return new Card(label, place, headline, List.of(new Step(siege.scene(), text(siege))));
        }
        return new Card(
                label,
                place,
                MomentWords.headline(moment),
                MomentSteps.of(moment, review.story(), review.verdicts().game()));
    }

    /** For a link that names neither a game's moves nor a {@code saved} result that has some. */
    public static Message nothingToReview(String named, boolean saved) {
        if (saved || named.isEmpty()) {
            return say("review.no-moves");
        }
        if (named.contains(".")) {
            return NotationWords.badGame(named);
        }
        return named.chars().allMatch(c -> c >= '0' && c <= '9') && Notation.readLine(named) instanceof Refusal refusal
                ? NotationWords.badLink(refusal)
                : say("review.not-saved");
    }

    /** How far the judging has got, and then the accuracy of the player, or else of whoever made the move in view. */
    public static Message progress(Review review) {
        Verdicts verdicts = review.verdicts();
        if (verdicts.judged() < verdicts.size()) {
            return say("review.judged").with("judged", verdicts.judged()).with("all", verdicts.size());
        }
        Side side = review.player().orElse(review.focus().move().side());
        return verdicts.accuracy(side)
                .flatMap(Accuracy::percent)
                .map(percent -> say("review.accuracy")
                        .with("own", review.player().isPresent())
                        .with("side", BoardWords.side(side))
                        .with("percent", percent))
                .orElse(Message.NONE);
    }

    /** "Move 7: Red, column 5". */
    public static Message move(Replay game, int number) {
        return say("review.move")
                .with("move", number)
                .with("side", BoardWords.side(Side.toMoveAfter(number - 1)))
                .with("column", game.move(number - 1));
    }

    private static Card overview(Review review) {
        Verdicts verdicts = review.verdicts();
        if (review.story().moments().isEmpty()) {
            return overview(verdicts.game(), say("review.looking"), Message.NONE);
        }
        return verdicts.judged() < verdicts.size()
                ? overview(verdicts.game(), say("review.none-found"), say("review.too-hard"))
                : overview(
                        verdicts.game(),
                        say("review.no-errors"),
                        verdicts.game().rules().isClassic() ? say("review.all-kept") : say("review.none-seen"));
    }

    private static Card overview(Replay game, Message headline, Message text) {
        return new Card(
                Message.NONE, BoardWords.moves(game.length()), headline, List.of(new Step(Scene.of(game), text)));
    }

    private static Message headline(Focus.Retry retry) {
        return retry.succeeded()
                .map(right -> right ? say("review.works") : say("review.not-that"))
                .or(() -> retry.trial().map(ReviewWords::pending))
                .orElse(say("review.find-better"));
    }

    private static List<Step> steps(Focus.Retry retry) {
        if (retry.trial().isEmpty()) {
            return List.of(new Step(Scene.of(retry.move().before()), task(retry.move())));
        }
        JudgedMove trial = retry.trial().get();
        Optional<Boolean> succeeded = retry.succeeded();
        if (succeeded.isEmpty()) {
            return List.of(new Step(Scene.of(trial.game()), Message.NONE));
        }
        boolean byChances = retry.move().restsOnChances() && !trial.changedResult();
        Message verdict = CoachWords.judgement(trial).or(succeeded.get() ? say("review.unproved") : Message.NONE);
        return ReasonSteps.ofTrial(trial, succeeded.get())
                .orElse(List.of(
                        MomentSteps.plain(trial, !succeeded.get(), byChances ? ChancesSteps.trial(trial) : verdict)));
    }

    /** What a second try at an error must achieve. */
    private static Message task(JudgedMove error) {
        Message side = BoardWords.side(error.side());
        if (error.isUnsolved() && error.is(ErrorKind.TACTIC) && !error.restsOnChances()) {
            return say("review.find-tactic").with("own", error.missedAChance()).with("side", side);
        }
        int best = error.judgement().map(known -> known.best().sign()).orElse(error.isUnsolved() ? -1 : 0);
        String aim = error.oversight().equals(Optional.of(Oversight.MISSED_WIN))
                ? "four"
                : error.restsOnChances() ? "chances" : best > 0 ? "win" : best == 0 ? "draw" : "survive";
        Message line = BoardWords.line(error.game().rules());
        return error.game().rules().popOut()
                ? say("pop.retry").with("side", side).with("aim", aim).with("line", line)
                : say("review.drop").with("side", side).with("aim", aim).with("line", line);
    }

    private static List<Step> bestPlay(JudgedMove move) {
        Storyboard board = new Storyboard(move.game()).tell(CoachWords.judgement(move));
        return LineSteps.follow(board, move.answers().to(move.bestPlay()).orElse(move.game()))
                .steps();
    }

    private static Message text(Siege siege) {
        return siege.game().board().isOver()
                ? LineWords.comment(siege.game()).then(say("review.held"))
                : ReasonWords.rule(siege.proof().side(), siege.plan());
    }

    private static Message who(Review review, Side side) {
        return review.player().equals(Optional.of(side)) ? say("you") : BoardWords.side(side);
    }

    private static Message pending(JudgedMove move) {
        return CoachWords.pending(!move.answers().gaveUpOn(move.howGood()));
    }
}
