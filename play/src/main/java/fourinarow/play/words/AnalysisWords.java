package fourinarow.play.words;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.notation.Reading;
import fourinarow.engine.notation.Refusal;
import fourinarow.play.analysis.Analysis;
import fourinarow.play.answers.Options;
import java.util.ArrayList;
import java.util.List;

/** The analysis board, its paste box, and sharing. */
public final class AnalysisWords {
    public static final String WORKING = "Working it out…";
    public static final String TOO_HARD = "Not known yet";
    public static final String COPIED = "Copied.";
    public static final String NOT_COPIED = "This browser would not copy it. It is selected above: copy it from there.";

    private AnalysisWords() {}

    public static String place(Game game) {
        return game.position().isOver()
                ? "Game over"
                : "Move " + (game.length() + 1) + " · "
                        + BoardWords.side(game.position().toMove()) + " to play";
    }

    /** Who has won, or who will. */
    public static String headline(Options options) {
        Position position = options.game().position();
        boolean working = options.answers().next(options.questions()).isPresent();
        return position.outcome()
                .map(BoardWords::outcome)
                .or(() -> options.bestScore()
                        .map(score ->
                                score.sign() == 0 ? "A draw with best play" : CoachWords.forecast(score, position)))
                .orElse(working ? WORKING : TOO_HARD);
    }

    public static String advice(Analysis analysis) {
        Game game = analysis.game();
        if (game.position().isOver()) {
            return BoardWords.ending(game) + ".";
        }
        String line = analysis.why() == Analysis.Why.SHOWN ? " Step forward to see the best play." : "";
        return analysis.advice()
                .map(hint -> CoachWords.hint(hint, game.position()) + line)
                .orElse("");
    }

    /** What a screen reader says on arriving at a position. */
    public static String arrival(Game game) {
        String mover = BoardWords.side(game.position().toMove().other());
        return game.latest()
                .map(cell -> "Move " + game.length() + ". " + BoardWords.played(mover, cell))
                .orElse("The board is empty.");
    }

    public static String threats(Position position) {
        List<String> sentences = new ArrayList<>();
        for (Side side : Side.values()) {
            for (Cell cell : position.threats(side)) {
                sentences.add(BoardWords.side(side) + " threatens column "
                        + cell.column().number() + ", row " + cell.row() + " (" + BoardWords.parity(cell) + ").");
            }
        }
        return sentences.isEmpty() ? "Neither side has a threat." : String.join(" ", sentences);
    }

    public static String badLink(Refusal refusal) {
        return "That link cannot be opened. " + NotationWords.of(refusal);
    }

    /** What the paste box made of its text. */
    public static String pasted(Reading reading) {
        if (reading instanceof Refusal refusal) {
            return NotationWords.of(refusal);
        }
        Game game = ((Reading.Found) reading).game();
        return reading instanceof Reading.Board
                ? "A board with " + BoardWords.count(game.length(), "disc") + ". The order of its moves is not known."
                : "A game of " + BoardWords.count(game.length(), "move") + ": " + game;
    }
}
