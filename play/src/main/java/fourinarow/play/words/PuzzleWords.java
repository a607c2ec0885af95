package fourinarow.play.words;

import static fourinarow.play.words.BoardWords.count;
import static fourinarow.play.words.BoardWords.side;

import fourinarow.engine.advice.Hint;
import fourinarow.engine.advice.Judgement;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.puzzle.Attempt;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Puzzle.Theme;
import fourinarow.play.puzzle.Series;
import java.util.List;
import java.util.Optional;

/** What the puzzle screens say. */
public final class PuzzleWords {
    private static final List<String> GRADES = List.of("Very easy", "Easy", "Tricky", "Hard", "Very hard");

    private PuzzleWords() {}

    /** The name of the series that a theme belongs to. */
    public static String series(Theme theme) {
        return switch (theme) {
            case DEFENCE -> "Only defence";
            case MISSED_WIN, MISSED_DRAW -> "Your own mistakes";
            default -> "Win in " + theme.winIn();
        };
    }

    /** "Puzzle 12 of 90 · Tricky". */
    public static String caption(Series series, Puzzle puzzle) {
        if (series.isDaily()) {
            return dailyCaption(puzzle);
        }
        List<Puzzle> all = series.puzzles();
        String place = (all.indexOf(puzzle) + 1) + " of " + all.size();
        return puzzle.grade() == 0 ? "Your mistake " + place : "Puzzle " + place + " · " + grade(puzzle);
    }

    public static String dailyCaption(Puzzle puzzle) {
        return "Daily puzzle · " + grade(puzzle);
    }

    private static String grade(Puzzle puzzle) {
        return GRADES.get(puzzle.grade() - 1);
    }

    public static String next(boolean anyLeft) {
        return anyLeft ? "Next puzzle" : "More puzzles";
    }

    public static String headline(Attempt attempt) {
        return switch (attempt.stage()) {
            case CHOOSING, CHECKING -> task(attempt);
            case TOO_DEEP -> AnalysisWords.TOO_HARD;
            case DEFENDING -> "Right";
            case SLOWER -> "Good, but not the quickest";
            case WRONG -> "Not that one";
            case SOLVED -> "Solved";
        };
    }

    public static String advice(Attempt attempt) {
        return switch (attempt.stage()) {
            case CHOOSING -> attempt.hinted().map(PuzzleWords::hint).orElseGet(() -> instruction(attempt));
            case CHECKING -> instruction(attempt);
            case TOO_DEEP -> "This device could not judge that move in time. It does not count against you.";
            case DEFENDING -> side(attempt.puzzle().side().other()) + " defends as well as possible.";
            case SLOWER -> verdict(attempt.move());
            case WRONG -> verdict(attempt.move()) + refutation(attempt);
            case SOLVED -> solution(attempt.move());
        };
    }

    /** The disc that has just dropped, if one has. */
    public static String dropped(Game before, Game now) {
        return now.length() == before.length() + 1
                ? BoardWords.played(
                        side(Side.toMoveAfter(before.length())), now.latest().orElseThrow())
                : "";
    }

    public static String task(Attempt attempt) {
        return side(attempt.puzzle().side()) + " to play and "
                + switch (attempt.puzzle().theme()) {
                    case DEFENCE -> "survive";
                    case MISSED_WIN -> "keep the win";
                    case MISSED_DRAW -> "hold the draw";
                    default -> "win in " + attempt.discsToGo();
                };
    }

    private static String instruction(Attempt attempt) {
        if (attempt.hasNoHint()) {
            return "This device could not find a hint in time.";
        }
        return switch (attempt.puzzle().theme()) {
            case DEFENCE -> "Find the only defence: every column but one loses.";
            case MISSED_WIN, MISSED_DRAW -> "You went wrong here in one of your games. Find a better move.";
            default ->
                attempt.discsToGo() == 1
                        ? "Make four with your next disc."
                        : "Make four with " + attempt.discsToGo() + " more discs, against the best defence.";
        };
    }

    private static String hint(JudgedMove best) {
        Optional<Score> score = best.judgement().map(Judgement::best);
        return score.isEmpty() && best.reason().isEmpty()
                ? "Try column " + best.column().number() + "."
                : CoachWords.hint(
                        new Hint(best.column(), score, best.reason()),
                        best.before().position());
    }

    private static String verdict(JudgedMove move) {
        return CoachWords.judgement(
                move.judgement().orElseThrow(), move.column(), move.before().position());
    }

    private static String refutation(Attempt attempt) {
        if (attempt.harm().isPresent()) {
            return " It " + ReasonWords.predicate(attempt.harm().get()) + ".";
        }
        return attempt.shown() == 0 ? "" : " This is how it goes on with best play.";
    }

    private static String solution(JudgedMove move) {
        if (move.judgement().isEmpty()) {
            return side(move.side()) + " makes four in a row.";
        }
        // A move that keeps the result without being the best is explained by what it lacks, which is no praise.
        String praise = move.explanation()
                .filter(explanation -> explanation.better().isEmpty())
                .map(CoachWords::reason)
                .orElse("");
        String keeps = move.judgement().get().best().isWin() ? " keeps the win. " : " holds the draw. ";
        return ("Column " + move.column().number() + keeps + praise).trim();
    }

    public static String solved(int solved, int all) {
        return solved + " of " + all + " solved";
    }

    public static String total(int solved, int all, int atFirstTry) {
        return solved(solved, all) + (solved == 0 ? "" : ", " + atFirstTry + " at the first try");
    }

    public static String dailyStanding(boolean solved, int streak) {
        String days = streak == 0 ? "" : " Your streak: " + count(streak, "day") + ".";
        return (solved ? "Solved. There is a new one tomorrow." : "The same for everyone today.") + days;
    }

    public static String dailyButton(boolean solved) {
        return solved ? "See it again" : "Solve it";
    }
}
