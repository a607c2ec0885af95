package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.play.answers.JudgedMove;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ProofLine;
import fourinarow.play.board.Step;
import fourinarow.play.board.Storyboard;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;

/** The reason for a game's last move, told from the real position, one idea to a step. */
public final class ReasonSteps {
    private final Game game;
    private final Reason reason;
    private final Proof proof;
    private final Side side;
    private final Cell disc;
    private final List<Line> lines;

    private ReasonSteps(Game game, Reason reason) {
        this.game = game;
        this.reason = reason;
        proof = reason.proof();
        side = proof.side();
        disc = game.latest().orElseThrow();
        lines = ProofLine.lines(game, reason);
    }

    /** For a move that was played. What it missed is asked for in the first step, and told only in the next. */
    public static List<Step> of(Game game, Reason reason) {
        ReasonSteps steps = new ReasonSteps(game, reason);
        return switch (reason.effect()) {
            case MAKES, STOPS -> steps.merit(new Storyboard(game).mark(steps.disc, Mark.Kind.LOOK));
            case MISSES -> steps.missed();
            case PLAYS_UNDER, GIVES_UP -> steps.underThreat();
            case ALLOWS, CANNOT_STOP -> steps.allowed();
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
    public static List<Step> ofAdvice(Game game, Reason reason) {
        ReasonSteps steps = new ReasonSteps(game, reason);
        Storyboard board = steps.before().mark(steps.disc, Mark.Kind.BEST);
        // How a lost game will be lost is no help with playing on.
        return reason.effect().followsMove()
                ? board.tell(ReasonWords.of(game, reason)).steps()
                : steps.merit(board);
    }

    private List<Step> merit(Storyboard board) {
        if (reason.effect() == Reason.Effect.STOPS || proof.moves().isEmpty()) {
            Position before = game.first(game.length() - 1).position();
            return board.shade(side, Formation.of(before, side, firstLines()).lines())
                    .tell(ReasonWords.of(game, reason))
                    .steps();
        }
        return playedOut(board);
    }

    private List<Step> missed() {
        Storyboard board = before().mark(disc, Mark.Kind.WRONG).tell(ReasonWords.chance(proof));
        if (proof.moves().isEmpty()) {
            return board.mark(proof.threats().get(0), Mark.Kind.BEST)
                    .shade(side, lines)
                    .tell(ReasonWords.of(game, reason))
                    .steps();
        }
        return playedOut(board.mark(proof.moves().get(0), Mark.Kind.BEST));
    }

    private List<Step> underThreat() {
        Storyboard board = new Storyboard(game).mark(disc, Mark.Kind.WRONG);
        boolean own = reason.effect() == Reason.Effect.GIVES_UP;
        board.threats(side, proof.threats())
                .shade(side, lines)
                .tell(say("step.under")
                        .with("column", disc.column())
                        .with("owner", BoardWords.side(side))
                        .with("own", own));
        board.drop(disc.column());
        return board.shade(side, own ? lines : List.of())
                .tell(say("step.on-it")
                        .with("own", own)
                        .with("side", BoardWords.side(game.position().toMove()))
                        .with("direction", BoardWords.direction(lines.get(0))))
                .steps();
    }

    private List<Step> allowed() {
        Storyboard board = new Storyboard(game)
                .mark(disc, reason.effect() == Reason.Effect.ALLOWS ? Mark.Kind.WRONG : Mark.Kind.LOOK);
        if (proof.moves().isEmpty()) {
            return board.threats(side, proof.threats())
                    .shade(side, lines)
                    .tell(ReasonWords.of(game, reason))
                    .steps();
        }
        Formation formation = Formation.of(game.position(), side, firstLines());
        board.shade(side, formation.lines())
                .tell(played(game, proof.moves().get(0))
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

    /** Names a game's last move, and says so if it opened a cell that the other side wants. */
    public static Message played(Game game, Cell wanted) {
        Cell disc = game.latest().orElseThrow();
        Side next = game.position().toMove();
        return say("step.played")
                .with("side", BoardWords.side(next.other()))
                .with("column", disc.column())
                .with("other", BoardWords.side(next))
                .with("opens", wanted.column() == disc.column() && wanted.row() == disc.row() + 1);
    }

    /** The lines that matter first: those of the threat that a chain begins with, or else those that it ends in. */
    private List<Line> firstLines() {
        List<Cell> moves = proof.moves();
        if (moves.size() < 2) {
            return lines;
        }
        long discs = ProofLine.start(game, reason).position().discs(side);
        List<Line> first = Line.in(discs | moves.get(0).bit() | moves.get(1).bit());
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
