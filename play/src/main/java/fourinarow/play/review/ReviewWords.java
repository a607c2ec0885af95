package fourinarow.play.review;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Oversight;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Refusal;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.NotationWords;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.coach.LineWords;
import fourinarow.play.coach.ReasonWords;
import fourinarow.play.messages.Message;
import java.util.Optional;

/** The card that talks the player through a review. */
public final class ReviewWords {
    /** What the card says. */
    public record Card(Message label, Message place, Message headline, Message text) {}

    private ReviewWords() {}

    public static Card card(Review review) {
        if (review.isOverview()) {
            return overview(review);
        }
        Focus focus = review.focus();
        JudgedMove move = focus.move();
        Moment moment = focus instanceof Focus.Triumph triumph ? triumph.moment() : new Moment(Moment.Role.ERROR, move);
        Message label = MomentWords.label(moment);
        Message place = say("review.place").with("move", review.at()).with("who", who(review, move.side()));
        if (focus instanceof Focus.Triumph triumph) {
            return new Card(label, place, MomentWords.headline(moment), MomentWords.text(triumph, review.story()));
        } else if (focus instanceof Focus.Retry retry) {
            return new Card(label, place, headline(retry), text(retry));
        } else if (focus instanceof Refutation line) {
            return new Card(
                    label, place, say("review.why").with("proved", move.reason().isPresent()), text(line));
        } else if (focus instanceof Siege siege) {
            return new Card(
                    label,
                    place,
                    say("review.siege").with("over", siege.game().position().isOver()),
                    text(siege));
        } else if (move.isError()) {
            return new Card(label, place, MomentWords.headline(moment), MomentWords.text((Focus.Look) focus));
        }
        Message verdict = move.judgement()
                .map(known -> CoachWords.verdict(known.verdict()))
                .orElse(pending(move));
        return new Card(label, place, verdict, CoachWords.judgement(move).then(CoachWords.better(move)));
    }

    /** The exact verdict on the move that is being studied. */
    public static Message verdict(Review review) {
        JudgedMove move = review.focus().move();
        return move.judgement()
                .map(known -> CoachWords.verdict(known.verdict()))
                .orElse(Message.NONE);
    }

    /** For a link that names neither a game's moves nor a {@code saved} result that has some. */
    public static Message nothingToReview(String named, boolean saved) {
        if (saved || named.isEmpty()) {
            return say("review.no-moves");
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
    public static Message move(Game game, int number) {
        return say("review.move")
                .with("move", number)
                .with("side", BoardWords.side(Side.toMoveAfter(number - 1)))
                .with("column", game.move(number - 1));
    }

    private static Card overview(Review review) {
        Verdicts verdicts = review.verdicts();
        Message place = BoardWords.moves(verdicts.game().length());
        if (review.story().moments().isEmpty()) {
            return new Card(Message.NONE, place, say("review.looking"), Message.NONE);
        }
        return verdicts.judged() < verdicts.size()
                ? new Card(Message.NONE, place, say("review.none-found"), say("review.too-hard"))
                : new Card(Message.NONE, place, say("review.no-errors"), say("review.all-kept"));
    }

    private static Message headline(Focus.Retry retry) {
        return retry.trial()
                .map(trial -> retry.isSolved()
                        ? say("review.works")
                        : trial.isError() ? say("review.not-that") : pending(trial))
                .orElse(say("review.find-better"));
    }

    private static Message text(Focus.Retry retry) {
        if (retry.trial().isEmpty()) {
            int best =
                    retry.move().judgement().map(known -> known.best().sign()).orElse(0);
            boolean missedFour = retry.move().oversight().equals(Optional.of(Oversight.MISSED_WIN));
            String aim = missedFour ? "four" : best > 0 ? "win" : best == 0 ? "draw" : "survive";
            return say("review.drop")
                    .with("side", BoardWords.side(retry.move().side()))
                    .with("aim", aim);
        }
        JudgedMove trial = retry.trial().get();
        return retry.told().map(reason -> ReasonWords.of(trial.game(), reason)).orElse(CoachWords.judgement(trial));
    }

    private static Message text(Refutation line) {
        JudgedMove move = line.move();
        Message reason =
                move.reason().map(known -> ReasonWords.of(move.game(), known)).orElse(CoachWords.judgement(move));
        if (line.step() == 0) {
            return reason;
        }
        Message comment = LineWords.comment(line.shown());
        if (line.isAtEndOfBestPlay()) {
            return line.point()
                    .map(point -> ReasonWords.of(line.shown(), point))
                    .orElse(comment.then(say("review.still-deep")));
        }
        boolean planTakesOver =
                line.stepsLeft() == 0 && !line.shown().position().isOver();
        return Siege.of(move)
                .filter(siege -> planTakesOver)
                .map(siege -> comment.then(text(siege)))
                .orElse(comment);
    }

    private static Message text(Siege siege) {
        return siege.game().position().isOver()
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
