package fourinarow.play.words;

import fourinarow.engine.advice.Explanation;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.engine.notation.Notation;
import fourinarow.engine.notation.Refusal;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.review.Accuracy;
import fourinarow.play.review.Focus;
import fourinarow.play.review.Refutation;
import fourinarow.play.review.Review;
import fourinarow.play.review.Verdicts;
import java.util.List;
import java.util.Optional;

/** The card that talks the player through a review. */
public final class ReviewWords {
    /** What the card says. */
    public record Card(String place, String headline, String text) {}

    private ReviewWords() {}

    public static Card card(Review review) {
        if (review.isOverview()) {
            return overview(review.verdicts());
        }
        Focus lesson = review.lesson();
        String place = "Move " + review.at() + " of " + review.verdicts().game().length();
        if (lesson instanceof Focus.Look look) {
            return new Card(place + " · " + mover(review, look.move()), headline(review, look.move()), text(look));
        } else if (lesson instanceof Focus.Attempt attempt) {
            return attempt(place, attempt);
        }
        Refutation line = (Refutation) lesson;
        JudgedMove move = line.move();
        boolean unproved = move.explanation().isPresent() && move.reason().isEmpty();
        return new Card(
                place + " · why",
                line.shown().position().outcome().map(BoardWords::outcome).orElse("With best play…"),
                (text(new Focus.Look(move, true))
                        + (unproved ? " No short reason is proved, so watch it play out." : "")));
    }

    /** For a link that names neither a game's moves nor a {@code saved} result that has some. */
    public static String nothingToReview(String named, boolean saved) {
        if (saved || named.isEmpty()) {
            return "That game has no moves.";
        }
        return named.chars().allMatch(Character::isDigit) && Notation.readLine(named) instanceof Refusal refusal
                ? AnalysisWords.badLink(refusal)
                : "That game is not saved in this browser.";
    }

    public static String action(Review.Action action) {
        return switch (action) {
            case SHOW_WHY -> "Show why";
            case TRY_AGAIN -> "Try again";
            case NEXT_MISTAKE -> "Next mistake";
            case BACK -> "Back to the game";
        };
    }

    /** How far the judging has got, and then the accuracy. */
    public static String progress(Review review) {
        Verdicts verdicts = review.verdicts();
        if (verdicts.judged() < verdicts.game().length()) {
            return verdicts.judged() + " of " + verdicts.game().length() + " judged";
        }
        return verdicts.accuracy(review.player())
                .flatMap(Accuracy::percent)
                .map(percent -> "Accuracy " + percent + "%")
                .orElse("");
    }

    /** "Move 7: Red, column 5". */
    public static String move(Game game, int number) {
        return "Move " + number + ": " + BoardWords.side(Side.toMoveAfter(number - 1)) + ", column "
                + game.move(number - 1).number();
    }

    private static Card overview(Verdicts verdicts) {
        int length = verdicts.game().length();
        String place = BoardWords.count(length, "move");
        if (verdicts.judged() < length) {
            boolean working = verdicts.move(1)
                    .answers()
                    .next(verdicts.questions(Optional.empty()))
                    .isPresent();
            return working
                    ? new Card(place, "Looking for the turning point…", "")
                    : new Card(place, "No turning point found", "Some moves are too hard for this device to judge.");
        }
        // Red starts out winning, so a game without an error is Red's.
        return new Card(
                place,
                "The game never turned",
                "Red was winning from the first disc and never let go, so Yellow had no chance to take.");
    }

    private static Card attempt(String place, Focus.Attempt attempt) {
        if (attempt.trial().isEmpty()) {
            boolean win = attempt.move()
                    .judgement()
                    .filter(known -> known.best().isWin())
                    .isPresent();
            return new Card(
                    place,
                    "Find a better move",
                    "Drop " + BoardWords.side(attempt.move().side()) + "’s disc where it keeps the "
                            + (win ? "win." : "draw."));
        }
        JudgedMove trial = attempt.trial().get();
        String headline = attempt.isSolved() ? "Yes, that works" : trial.isError() ? "Not that one" : pending(trial);
        return new Card(place, headline, text(new Focus.Look(trial, false)));
    }

    private static String mover(Review review, JudgedMove move) {
        return review.player().equals(Optional.of(move.side())) ? "You" : BoardWords.side(move.side());
    }

    private static String headline(Review review, JudgedMove move) {
        if (review.verdicts().turningPoint().equals(Optional.of(move))) {
            return "This is where the game turned";
        }
        return move.judgement()
                .map(known -> CoachWords.verdict(known.verdict()))
                .orElse(pending(move));
    }

    private static String pending(JudgedMove move) {
        return move.answers().gaveUpOn(move.howGood()) ? AnalysisWords.TOO_HARD : AnalysisWords.WORKING;
    }

    private static String text(Focus.Look look) {
        JudgedMove move = look.move();
        if (move.judgement().isEmpty()) {
            return "";
        }
        Judgement judgement = move.judgement().get();
        List<Column> better = move.explanation()
                .filter(known -> !look.hidesAnswer())
                .map(Explanation::better)
                .orElse(List.of());
        return (CoachWords.judgement(judgement, move.column(), move.before().position()) + " "
                        + CoachWords.explanation(new Explanation(better, look.reason()), judgement))
                .trim();
    }
}
