package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Completions;
import fourinarow.play.board.Mark;
import fourinarow.play.board.ProofLine;
import fourinarow.play.board.Storyboard;
import fourinarow.play.messages.Message;
import java.util.List;

/** Plays a proof out on a storyboard, one threat or one choice to a step. */
final class ProofSteps {
    private final Storyboard board;
    private final Proof proof;
    private final List<WinningLine> lines;

    private final PlanSteps plan;
    private final Side side;
    private final Message line;

    /** The length of the game at which the proof starts. */
    private final int start;

    private final Message owner;
    private final Message other;

    /** The reason is for the game's last move. */
    ProofSteps(Storyboard board, Replay game, Reason reason) {
        this.board = board;
        proof = reason.proof();
        lines = ProofLine.lines(game, reason);
        plan = new PlanSteps(board, game, reason);
        side = proof.side();
        line = BoardWords.line(game.rules());
        start = ProofLine.start(game, reason).length();
        owner = BoardWords.side(side);
        other = BoardWords.side(side.other());
    }

    /** The proof's first move may be on the board already. */
    void tell() {
        List<Move> moves = proof.moves();
        for (int i = 0; i < moves.size() - 1; i += 2) {
            exchange(moves.get(i), play(i), moves.get(i + 1));
        }
        Move last = moves.get(moves.size() - 1);
        boolean forced = play(moves.size() - 1);
        if (proof.plan().isPresent()) {
            plan.tell(plays(last, forced));
        } else if (proof.wins().stream().anyMatch(Move::isPop)) {
            popThreat(last);
        } else {
            twoThreats(last);
        }
    }

    private void exchange(Move move, boolean forced, Move reply) {
        List<Move> threats = Tactics.dangers(position());
        if (threats.isEmpty()) {
            quietExchange(plays(move, forced), reply);
            return;
        }
        boolean blocked = reply.isDrop() && threats.contains(reply);
        Move win = blocked ? reply : threats.get(0);
        List<WinningLine> threatened = Completions.madeBy(position(), side, win);
        Message threat = threatens(move, win);
        if (blocked && Tactics.safeMoves(position()).size() == 1) {
            board.play(reply)
                    .shade(side, threatened)
                    .tell(threat.then(say("step.must-block")
                            .with("other", other)
                            .with("block", reply)
                            .with("top", reply.equals(move))));
        } else {
            board.shade(side, threatened).tell(threat);
            defend(Message.NONE, reply);
        }
    }

    private Message threatens(Move move, Move win) {
        Message direction =
                BoardWords.direction(Completions.madeBy(position(), side, win).get(0));
        return win.isPop()
                ? say("pop.threatens")
                        .with("column", move)
                        .with("owner", owner)
                        .with("pop", win.number())
                        .with("line", line)
                        .with("direction", direction)
                : say("step.threatens")
                        .with("column", move)
                        .with("owner", owner)
                        .with("line", line)
                        .with("direction", direction);
    }

    private void quietExchange(Message played, Move reply) {
        List<WinningLine> joined = lines.stream()
                .filter(through -> board.imagined()
                        .latest()
                        .filter(through.holes()::contains)
                        .isPresent())
                .toList();
        Formation formation = Formation.of(position(), side, joined);
        // A disc with nothing to show of its own shares a step with the answer to it.
        boolean shares = formation.lines().isEmpty() && reply.isDrop();
        if (!shares) {
            board.shade(side, formation.lines()).tell(played.then(formation.words()));
        }
        defend(shares ? played : Message.NONE, reply);
    }

    private void defend(Message before, Move reply) {
        boolean must = Tactics.safeMoves(position()).size() == 1;
        Message answer = reply.isPop()
                ? say("pop.defends")
                        .with("other", other)
                        .with("pop", reply.number())
                        .with("must", must)
                : say("step.defends").with("other", other).with("column", reply).with("must", must);
        board.play(reply).tell(before.then(answer));
    }

    private Message plays(Move move, boolean forced) {
        return move.isPop()
                ? say("pop.plays").with("owner", owner).with("pop", move.number())
                : say("step.plays").with("owner", owner).with("column", move).with("forced", forced);
    }

    private void twoThreats(Move move) {
        List<Move> blocks = Tactics.blocks(position());
        boolean stacked = blocks.size() == 1;
        board.threats(side, proof.threats())
                .shade(side, Formation.of(position(), side, lines).lines())
                .tell(say("step.two-threats")
                        .with("stacked", stacked)
                        .with("column", move)
                        .with("owner", owner)
                        .with("first", blocks.get(0))
                        .with("second", blocks.get(blocks.size() - 1)));
        board.drop(blocks.get(0));
        Message direction = win(board);
        board.tell(say("step.blocks-one")
                .with("line", line)
                .with("stacked", stacked)
                .with("other", other)
                .with("owner", owner)
                .with("direction", direction));
    }

    private void popThreat(Move move) {
        Move pop = proof.wins().stream().filter(Move::isPop).findFirst().orElseThrow();
        board.mark(new Hole(pop.column(), 0), Mark.Kind.POP)
                .shade(side, lines)
                .tell(threatens(move, pop)
                        .then(say("pop.no-defence")
                                .with("several", proof.wins().size() > 1)
                                .with("other", other)));
        board.play(Tactics.lastStand(position())).tell(LineWords.comment(board.imagined()));
        if (!position().isOver()) {
            win(board);
            board.tell(LineWords.comment(board.imagined()));
        }
    }

    /** Makes the winning move, and returns which way its line runs. */
    static Message win(Storyboard board) {
        Board before = board.imagined().board();
        List<WinningLine> made =
                board.play(Tactics.wins(before).get(0)).imagined().board().winningLines();
        board.shade(before.toMove(), made);
        return BoardWords.direction(made.get(0));
    }

    /** Makes one of the proof's moves, unless it is made already. Returns whether it blocks a line. */
    private boolean play(int index) {
        if (board.imagined().length() > start + index) {
            return false;
        }
        Move move = proof.moves().get(index);
        boolean blocks = Tactics.blocks(position()).contains(move);
        board.play(move);
        return blocks;
    }

    private Board position() {
        return board.imagined().board();
    }
}
