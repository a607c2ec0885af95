package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Completions;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ProofLine;
import fourinarow.play.board.Step;
import fourinarow.play.board.Storyboard;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;

/** The reason for a game's last move, told from the real position, one idea to a step. */
public final class ReasonSteps {
    private final Replay game;
    private final Reason reason;
    private final Proof proof;
    private final Side side;
    private final Move move;
    private final List<WinningLine> lines;

    private ReasonSteps(Replay game, Reason reason) {
        this.game = game;
        this.reason = reason;
        proof = reason.proof();
        side = proof.side();
        move = game.lastMove().orElseThrow();
        lines = ProofLine.lines(game, reason);
    }

    /** For a move that was played. What it missed is asked for in the first step, and told only in the next. */
    public static List<Step> of(Replay game, Reason reason) {
        ReasonSteps steps = new ReasonSteps(game, reason);
        return switch (reason.effect()) {
            case MAKES, STOPS -> steps.merit(new Storyboard(game).markLast(game, Mark.Kind.LOOK));
            case MISSES -> steps.missed();
            case PLAYS_UNDER, GIVES_UP -> steps.underThreat();
            case ALLOWS, HANDS_OVER, CANNOT_STOP -> steps.allowed();
        };
    }

    /** For a second try: what a right one achieves, or what a wrong one allows. Never what it missed, which is the solution. */
    public static Optional<List<Step>> ofTrial(JudgedMove tried, boolean right) {
        return tried.reason()
                .filter(reason -> reason.effect() != Reason.Effect.MISSES
                        && reason.effect().followsMove() != right)
                .map(reason -> of(tried.game(), reason));
    }

    /** For a move that is only advised, and so is the first disc to come. */
    public static List<Step> ofAdvice(Replay game, Reason reason) {
        ReasonSteps steps = new ReasonSteps(game, reason);
        Storyboard board = steps.before().markLast(game, Mark.Kind.BEST);
        // How a lost game will be lost is no help with playing on.
        return reason.effect().followsMove()
                ? board.tell(ReasonWords.of(game, reason)).steps()
                : steps.merit(board);
    }

    private List<Step> merit(Storyboard board) {
        if (reason.effect() == Reason.Effect.STOPS || proof.moves().isEmpty()) {
            Board before = game.first(game.length() - 1).board();
            return board.shade(side, Formation.of(before, side, firstLines()).lines())
                    .tell(ReasonWords.of(game, reason))
                    .steps();
        }
        return playedOut(board);
    }

    private List<Step> missed() {
        Storyboard board = before().markLast(game, Mark.Kind.WRONG)
                .tell(played(game, false).then(ReasonWords.chance(proof, game.rules())));
        board.markLast(board.imagined().play(proof.firstMove()), Mark.Kind.BEST);
        if (proof.moves().isEmpty()) {
            return board.shade(side, lines).tell(ReasonWords.of(game, reason)).steps();
        }
        return playedOut(board);
    }

    private List<Step> underThreat() {
        Storyboard board = new Storyboard(game).markLast(game, Mark.Kind.WRONG);
        boolean own = reason.effect() == Reason.Effect.GIVES_UP;
        board.threats(side, proof.threats())
                .shade(side, lines)
                .tell(say("step.under")
                        .with("column", move)
                        .with("owner", BoardWords.side(side))
                        .with("own", own));
        board.drop(move);
        return board.shade(side, own ? lines : List.of())
                .tell(say("step.on-it")
                        .with("line", BoardWords.line(game.rules()))
                        .with("own", own)
                        .with("side", BoardWords.side(game.board().toMove()))
                        .with("direction", BoardWords.direction(lines.get(0))))
                .steps();
    }

    private List<Step> allowed() {
        Storyboard board = new Storyboard(game)
                .markLast(game, reason.effect() == Reason.Effect.CANNOT_STOP ? Mark.Kind.LOOK : Mark.Kind.WRONG);
        if (proof.moves().isEmpty()) {
            return board.threats(side, proof.threats())
                    .shade(side, lines)
                    .tell(ReasonWords.of(game, reason))
                    .steps();
        }
        Formation formation = Formation.of(game.board(), side, firstLines());
        board.shade(side, formation.lines())
                .tell(played(game, move.isDrop() && move.equals(proof.firstMove()))
                        .then(formation.words())
                        .then(say("step.can-force")
                                .with("owner", BoardWords.side(side))
                                .with("idea", proof.idea())));
        return playedOut(board);
    }

    /** Goes on from a storyboard whose last disc, real or to come, allows a proof. */
    public static Storyboard refute(Storyboard board, Proof proof) {
        new ProofSteps(board, board.imagined(), new Reason(Reason.Effect.ALLOWS, proof)).tell();
        return board;
    }

    /** Names a game's last move, and says so if it {@code opens} a cell that the other side wants. */
    public static Message played(Replay game, boolean opens) {
        Side next = game.board().toMove();
        Message side = BoardWords.side(next.other());
        return game.latest().isEmpty()
                ? BoardWords.played(side, game)
                : say("step.played")
                        .with("side", side)
                        .with("column", game.lastMove().orElseThrow())
                        .with("other", BoardWords.side(next))
                        .with("opens", opens);
    }

    /** The lines that matter first: those of the threat that a chain begins with, or else those that it ends in. */
    private List<WinningLine> firstLines() {
        List<Move> moves = proof.moves();
        if (moves.size() < 2 || !moves.get(0).isDrop() || !moves.get(1).isDrop()) {
            return lines;
        }
        List<WinningLine> first = Completions.madeBy(ProofLine.after(game, reason, 1), side, moves.get(1));
        return first.isEmpty() ? lines : first;
    }

    private List<Step> playedOut(Storyboard board) {
        new ProofSteps(board, game, reason).tell();
        return board.steps();
    }

    private Storyboard before() {
        return new Storyboard(game.first(game.length() - 1));
    }
}
