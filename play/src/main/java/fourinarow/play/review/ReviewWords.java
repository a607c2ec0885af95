package fourinarow.play.review;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Refusal;
import fourinarow.play.analysis.NotationWords;
import fourinarow.play.answers.CoachWords;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;

/** The card that talks the player through a review. */
public final class ReviewWords {
    /** What the card says. */
    public record Card(Message place, Message headline, Message text) {}

    private ReviewWords() {}

    public static Card card(Review review) {
        if (review.isOverview()) {
            return overview(review.verdicts());
        }
        Focus focus = review.focus();
        int length = review.verdicts().game().length();
        if (focus instanceof Focus.Look look) {
            return new Card(
                    say("review.place-by")
                            .with("move", review.at())
                            .with("all", length)
                            .with("who", mover(review, look.move())),
                    headline(review, look.move()),
                    text(look));
        } else if (focus instanceof Focus.Retry retry) {
            return retry(say("review.place").with("move", review.at()).with("all", length), retry);
        }
        Refutation line = (Refutation) focus;
        JudgedMove move = line.move();
        boolean unproved = move.explanation().isPresent() && move.reason().isEmpty();
        return new Card(
                say("review.place-why").with("move", review.at()).with("all", length),
                line.shown().position().outcome().map(BoardWords::outcome).orElse(say("review.best-play")),
                text(new Focus.Look(move, true)).then(unproved ? say("review.unproved") : Message.NONE));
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

    /** How far the judging has got, and then the accuracy. */
    public static Message progress(Review review) {
        Verdicts verdicts = review.verdicts();
        if (verdicts.judged() < verdicts.size()) {
            return say("review.judged").with("judged", verdicts.judged()).with("all", verdicts.size());
        }
        return verdicts.accuracy(review.player())
                .flatMap(Accuracy::percent)
                .map(percent -> say("review.accuracy").with("percent", percent))
                .orElse(Message.NONE);
    }

    /** "Move 7: Red, column 5". */
    public static Message move(Game game, int number) {
        return say("review.move")
                .with("move", number)
                .with("side", BoardWords.side(Side.toMoveAfter(number - 1)))
                .with("column", game.move(number - 1));
    }

    private static Card overview(Verdicts verdicts) {
        Message place = BoardWords.moves(verdicts.game().length());
        if (verdicts.judged() < verdicts.size()) {
            boolean working = verdicts.move(verdicts.first())
                    .answers()
                    .next(verdicts.questions(Optional.empty()))
                    .isPresent();
            return working
                    ? new Card(place, say("review.looking"), Message.NONE)
                    : new Card(place, say("review.none-found"), say("review.too-hard"));
        }
        // Red starts out winning, so a whole game without an error is Red's.
        return new Card(
                place,
                say("review.never-turned"),
                verdicts.first() == 1 ? say("review.red-all-along") : say("review.all-kept"));
    }

    private static Card retry(Message place, Focus.Retry retry) {
        if (retry.trial().isEmpty()) {
            boolean win = retry.move()
                    .judgement()
                    .filter(known -> known.best().isWin())
                    .isPresent();
            return new Card(
                    place,
                    say("review.find-better"),
                    say("review.drop")
                            .with("side", BoardWords.side(retry.move().side()))
                            .with("win", win));
        }
        JudgedMove trial = retry.trial().get();
        Message headline =
                retry.isSolved() ? say("review.works") : trial.isError() ? say("review.not-that") : pending(trial);
        return new Card(place, headline, text(new Focus.Look(trial, false)));
    }

    private static Message mover(Review review, JudgedMove move) {
        return review.player().equals(Optional.of(move.side())) ? say("you") : BoardWords.side(move.side());
    }

    private static Message headline(Review review, JudgedMove move) {
        if (review.verdicts().turningPoint().equals(Optional.of(move))) {
            return say("review.turned");
        }
        return move.judgement()
                .map(known -> CoachWords.verdict(known.verdict()))
                .orElse(pending(move));
    }

    private static Message pending(JudgedMove move) {
        return CoachWords.pending(!move.answers().gaveUpOn(move.howGood()));
    }

    private static Message text(Focus.Look look) {
        JudgedMove move = look.move();
        if (move.judgement().isEmpty()) {
            return Message.NONE;
        }
        Judgement judgement = move.judgement().get();
        List<Column> better = move.explanation()
                .filter(known -> !look.hidesAnswer())
                .map(Explanation::better)
                .orElse(List.of());
        return CoachWords.judgement(judgement, move.column(), move.before().position())
                .then(CoachWords.explanation(new Explanation(better, look.reason()), judgement));
    }
}
