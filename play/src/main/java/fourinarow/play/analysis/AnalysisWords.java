package fourinarow.play.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.play.answers.Options;
import fourinarow.play.board.BoardWords;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.coach.HintSteps;
import fourinarow.play.history.Statistics;
import fourinarow.play.messages.Message;

/** The analysis board and its paste box. */
public final class AnalysisWords {
    private AnalysisWords() {}

    public static Message place(Walk walk) {
        Game game = walk.shown();
        return game.position().isOver()
                ? say("analysis.game-over")
                : say("analysis.place")
                        .with("move", game.length() + 1)
                        .with("side", BoardWords.side(game.position().toMove()));
    }

    /** Who has won, or who will. */
    public static Message headline(Options options) {
        Position position = options.game().position();
        return position.outcome()
                .map(BoardWords::outcome)
                .or(() -> options.bestScore()
                        .map(score -> score.sign() == 0 ? say("analysis.draw") : CoachWords.forecast(score, position)))
                .orElseGet(() -> CoachWords.pending(
                        options.answers().next(options.questions()).isPresent()));
    }

    static Message advice(Analysis analysis) {
        Game game = analysis.game();
        if (game.position().isOver()) {
            return BoardWords.ending(game).asSentence();
        }

        return analysis.advice().map(hint -> HintSteps.summary(game, hint)).orElse(Message.NONE);
    }

    /** What a screen reader says on arriving at a position. */
    public static Message arrival(Game game) {
        Message mover = BoardWords.side(game.position().toMove().other());
        return game.latest()
                .map(cell -> say("analysis.move").with("move", game.length()).then(BoardWords.played(mover, cell)))
                .orElse(say("analysis.empty"));
    }

    /** The same, for a place that may be a pasted board, which had no last move. */
    public static Message arrival(Walk walk) {
        return walk.at() > 0 && !walk.isPastStart()
                ? say("analysis.board").with("discs", walk.at())
                : arrival(walk.shown());
    }

    public static Message threats(Position position) {
        Message all = Message.NONE;
        for (Side side : Side.values()) {
            for (Cell cell : position.threats(side)) {
                all = all.then(say("analysis.threat")
                        .with("side", BoardWords.side(side))
                        .with("column", cell.column())
                        .with("row", cell.row())
                        .with("parity", BoardWords.parity(cell)));
            }
        }
        return all.or(say("analysis.no-threat"));
    }

    /** What the paste box made of its text. */
    public static Message pasted(Walk walk) {
        Game game = walk.line();
        return !walk.start().isEmpty() && walk.start().playedIn(game) == 0
                ? say("analysis.board").with("discs", game.length())
                : (walk.start().isEmpty()
                                ? Message.NONE
                                : say("terms.position")
                                        .with("moves", walk.start().discs()))
                        .then(say("analysis.game").with("count", game.length()).with("moves", game.toString()));
    }

    /** How the player has fared from a position, if they have had it. */
    public static Message ownResults(Statistics own) {
        return own.games() == 0
                ? Message.NONE
                : say("analysis.own")
                        .with("wins", own.wins())
                        .with("losses", own.losses())
                        .with("draws", own.draws());
    }
}
