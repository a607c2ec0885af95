package fourinarow.play.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.answers.Options;
import fourinarow.play.board.BoardWords;
import fourinarow.play.coach.ChancesSteps;
import fourinarow.play.coach.CoachWords;
import fourinarow.play.coach.HintSteps;
import fourinarow.play.game.RulesWords;
import fourinarow.play.game.Start;
import fourinarow.play.history.Statistics;
import fourinarow.play.messages.Message;
import fourinarow.play.study.Study;
import fourinarow.play.study.StudyWords;
import java.util.Optional;

/** The analysis board and its paste box. */
public final class AnalysisWords {
    private AnalysisWords() {}

    public static Message place(Walk walk) {
        Board board = walk.shown().board();
        return board.isOver()
                ? say("analysis.game-over")
                : say("studies.to-play").with("side", BoardWords.side(board.toMove()));
    }

    /** Who has won, or who will. */
    public static Message headline(Options options) {
        Board position = options.game().board();
        return position.outcome()
                .map(BoardWords::outcome)
                .or(() -> options.bestScore()
                        .map(score -> score.sign() == 0 ? say("analysis.draw") : CoachWords.forecast(score, position)))
                .or(() -> options.best().flatMap(best -> unproved(options, best)))
                .orElseGet(() -> CoachWords.pending(
                        options.answers().next(options.questions()).isPresent()));
    }

    /** What can be said of a position in which some moves have no exact result. */
    private static Optional<Message> unproved(Options options, Move best) {
        Message side = BoardWords.side(options.game().board().toMove());
        return options.chances(best)
                .map(percent -> say("analysis.chances").with("side", side).with("figure", ChancesSteps.figure(percent)))
                .or(() -> options.score(best)
                        .map(score ->
                                say("analysis.at-least").with("side", side).with("win", score.isWin())));
    }

    static Message advice(Analysis analysis) {
        Replay game = analysis.game();
        if (game.board().isOver()) {
            return BoardWords.ending(game).asSentence();
        }

        return analysis.advice().map(hint -> HintSteps.summary(game, hint)).orElse(Message.NONE);
    }

    /** What a screen reader says on arriving at a position. */
    public static Message arrival(Replay game) {
        Message mover = BoardWords.side(game.board().toMove().other());
        return game.lastMove()
                .map(move -> say("analysis.move").with("move", game.length()).then(BoardWords.played(mover, game)))
                .orElse(say("analysis.empty"));
    }

    /** The same from a start, which may be a board that was set up, and so had no last move. */
    public static Message arrival(Replay game, Start start) {
        return !start.isEmpty() && start.playedIn(game) == 0
                ? say("analysis.board").with("discs", game.board().discCount())
                : arrival(game);
    }

    /** The same in a study. */
    public static Message arrival(Walk walk) {
        return arrival(walk.shown(), walk.start())
                .then(walk.isOnSideLine() ? say("studies.side-line") : Message.NONE)
                .then(StudyWords.remark(walk.here().remark()))
                .then(StudyWords.fork(walk.here()));
    }

    public static Message threats(Board position) {
        Message all = Message.NONE;
        for (Side side : Side.values()) {
            for (Hole cell : position.threats(side)) {
                all = all.then(say("analysis.threat")
                        .with("side", BoardWords.side(side))
                        .with("column", cell.drop())
                        .with("row", cell.rowNumber())
                        .with("parity", BoardWords.parity(cell)));
            }
        }
        return all.or(say("analysis.no-threat"));
    }

    /** What the paste box made of its text. */
    public static Message pasted(Walk walk) {
        Study study = walk.study();

        return RulesWords.tag(walk.line().rules())
                .asSentence()
                .then(StudyWords.text(study.name()).asSentence())
                .then(
                        study.hasWork()
                                ? say("studies.pasted")
                                        .with("moves", study.root().size())
                                : discsOrMoves(walk));
    }

    private static Message discsOrMoves(Walk walk) {
        Replay game = walk.line();
        return !walk.start().isEmpty() && walk.start().playedIn(game) == 0
                ? say("analysis.board").with("discs", game.board().discCount())
                : (walk.start().isEmpty()
                                ? Message.NONE
                                : say("terms.position")
                                        .with("moves", walk.start().discs()))
                        .then(say("analysis.game").with("count", game.length()).with("moves", game.movesText()));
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
