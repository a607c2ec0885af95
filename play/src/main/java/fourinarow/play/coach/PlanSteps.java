package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.ProofLine;
import fourinarow.play.board.Storyboard;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;

/** Tells of the plan in which a proof ends, on a storyboard that has the proof's moves. */
final class PlanSteps {
    private final Storyboard board;
    private final Proof proof;
    private final List<WinningLine> lines;
    private final List<Hole> count;
    private final Side side;
    private final Message owner;
    private final Message other;

    /** The reason is for the game's last move. */
    PlanSteps(Storyboard board, Replay game, Reason reason) {
        this.board = board;
        proof = reason.proof();
        lines = ProofLine.lines(game, reason);
        count = ProofLine.count(game, reason);
        side = proof.side();
        owner = BoardWords.side(side);
        other = BoardWords.side(side.other());
    }

    /** {@code played} tells of the move that sets it up. */
    void tell(Message played) {
        if (proof.idea() != Proof.Idea.WAITING_THREAT) {
            board.tell(played.then(say("step.one-rule").with("owner", owner)));
        } else {
            Hole threat = proof.threats().get(0);
            board.threats(side, proof.threats())
                    .shade(side, lines)
                    .tell(played.then(say("step.waits")
                            .with("owner", owner)
                            .with("other", other)
                            .with("threat", threat.drop())
                            .with("row", threat.rowNumber())));
        }
        if (count.isEmpty()) {
            rule(proof.plan().orElseThrow());
        } else {
            countOut();
        }
    }

    private void rule(Plan plan) {
        Plan bare = new Plan(plan.claimed(), plan.twins(), Optional.empty());
        board.share(side, bare).tell(say("step.on-top").with("owner", owner).with("other", other));
        if (!plan.twins().isEmpty()) {
            board.twins(plan).share(side, bare).tell(ReasonWords.twins(side, plan));
        }
        if (proof.idea() == Proof.Idea.WAITING_THREAT) {
            board.threats(side, proof.threats());
        }
        board.share(side, plan)
                .shade(side, lines)
                .tell(say("step.plan-ends")
                        .with("idea", proof.idea())
                        .with("owner", owner)
                        .with("other", other)
                        .with("direction", lines.isEmpty() ? Message.NONE : BoardWords.direction(lines.get(0))));
    }

    private void countOut() {
        int safe = count.size() - 1;
        if (safe > 0) {
            count.subList(0, safe).forEach(cell -> board.drop(cell.drop()));
            board.threats(side, proof.threats())
                    .shade(side, lines)
                    .tell(say("step.count")
                            .with("cells", safe)
                            .with("owner", owner)
                            .with("other", other));
        }
        board.drop(count.get(safe).drop());
        Message direction = ProofSteps.win(board);
        board.tell(
                say("step.runs-out").with("other", other).with("owner", owner).with("direction", direction));
    }
}
