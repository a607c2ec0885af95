package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Chances;
import fourinarow.engine.advice.Odds;
import fourinarow.engine.advice.Picture;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Step;
import fourinarow.play.board.Storyboard;
import fourinarow.play.messages.Message;
import java.util.List;

/** A fall in chances, told so that what is only usual is never taken for proved. */
public final class ChancesSteps {
    private final JudgedMove move;
    private final Chances chances;

    private ChancesSteps(JudgedMove move) {
        this.move = move;
        chances = move.fall().orElseThrow();
    }

    public static Message headline(JudgedMove move) {
        return move.fall()
                .flatMap(Chances::picture)
                .map(picture -> say("chances.headline")
                        .with("own", picture.owner() == move.side())
                        .with("owner", BoardWords.side(picture.owner()))
                        .with("direction", BoardWords.direction(picture.line())))
                .orElse(say("chances.fell"));
    }

    /** The line behind the fall, if one stands out. The better column is not named in the first step. */
    public static List<Step> picture(JudgedMove move) {
        ChancesSteps steps = new ChancesSteps(move);
        return steps.chances
                .picture()
                .map(picture -> picture.owner() == move.side() ? steps.ownLine(picture) : steps.theirLine(picture))
                .orElseGet(steps::noLine);
    }

    /** The better column beside the played one, and what perfect play makes of them. */
    public static Step comparison(JudgedMove move) {
        return new ChancesSteps(move).comparison();
    }

    /** "7 in 10" or "hardly ever": the replays are no more exact than that. */
    public static Message figure(int percent) {
        return say("chances.figure").with("tenths", tenths(percent));
    }

    /** What a second try did to the chances, once that is known. */
    public static Message trial(JudgedMove tried) {
        return tried.chances()
                .map(known -> say("chances.trial")
                        .with("column", tried.move())
                        .with("figure", figure(known.played().points()))
                        .with("keeps", tried.keepsChances().orElseThrow()))
                .orElse(Message.NONE);
    }

    private List<Step> theirLine(Picture picture) {
        Side owner = picture.owner();
        Formation formation = Formation.of(move.game().board(), owner, List.of(picture.line()));

        Storyboard board = new Storyboard(move.game())
                .markLast(move.game(), Mark.Kind.WRONG)
                .shade(owner, formation.lines())
                .tell(ReasonSteps.played(
                                move.game(),
                                move.game().latest().filter(picture::restsOn).isPresent())
                        .then(formation.words().or(say("chances.nothing-yet"))));
        playOn(board, picture);
        return board.shade(owner, List.of(picture.line()))
                .tell(decides(picture, false))
                .steps();
    }

    private List<Step> ownLine(Picture picture) {
        Side side = move.side();
        Storyboard board = new Storyboard(move.before())
                .markLast(move.game(), Mark.Kind.WRONG)
                .tell(ReasonSteps.played(move.game(), false)
                        .then(say("chances.could-build").with("side", BoardWords.side(side))));
        Hole better = board.drop(chances.move());
        Formation formation = Formation.of(board.imagined().board(), side, List.of(picture.line()));
        board.mark(better, Mark.Kind.BEST)
                .shade(side, formation.lines())
                .tell(say("chances.suppose")
                        .with("side", BoardWords.side(side))
                        .with("column", better.drop())
                        .then(formation.words()));
        playOn(board, picture);
        return board.shade(side, List.of(picture.line()))
                .tell(decides(picture, true))
                .steps();
    }

    private List<Step> noLine() {
        return new Storyboard(move.game())
                .markLast(move.game(), Mark.Kind.WRONG)
                .tell(ReasonSteps.played(move.game(), false)
                        .then(say("chances.no-line")
                                .with("other", BoardWords.side(move.side().other()))))
                .steps();
    }

    /** A line that does not show yet is played forward until it does. */
    private static void playOn(Storyboard board, Picture picture) {
        Replay shown = picture.shown();
        if (board.imagined().length() < shown.length()) {
            shown.movesAfter(board.imagined().length()).forEach(board::drop);
            board.shade(picture.owner(), List.of(picture.line()))
                    .tell(say("chances.typical")
                            .then(Formation.of(shown.board(), picture.owner(), List.of(picture.line()))
                                    .words()));
        }
    }

    private Message decides(Picture picture, boolean own) {
        WinningLine line = picture.line();
        return say("chances.decides")
                .with("owner", BoardWords.side(picture.owner()))
                .with("direction", line.isDiagonal() ? say("chances.this-diagonal") : BoardWords.direction(line))
                .with("tenths", Math.max(1, tenths(own ? picture.afterBetter() : picture.afterPlayed())))
                .with("own", own)
                .with("column", move.move())
                .with("otherwise", figure(own ? picture.afterPlayed() : picture.afterBetter()));
    }

    private static int tenths(int percent) {
        return (percent + 5) / 10;
    }

    private Step comparison() {
        BetterMove better = new BetterMove(move, List.of(chances.move()));
        Message exact = move.changedResult()
                ? CoachWords.judgement(move)
                : chances.result()
                        .map(result -> say("chances.either-way").with("result", result))
                        .orElse(say("chances.unproved"));
        return new Step(
                better.scene(),
                better.headline(),
                say("chances.note").with("side", BoardWords.side(move.side())).then(exact),
                List.of(bar(chances.move(), chances.better()), bar(move.move(), chances.played())));
    }

    private static Step.Bar bar(Move column, Odds odds) {
        return new Step.Bar(column, odds.points(), figure(odds.points()));
    }
}
