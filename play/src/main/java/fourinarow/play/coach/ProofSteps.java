package fourinarow.play.coach;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Reason;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import fourinarow.play.board.BoardWords;
import fourinarow.play.board.ProofLine;
import fourinarow.play.board.Storyboard;
import fourinarow.play.messages.Message;
import java.util.List;
import java.util.Optional;

/** Plays a proof out on a storyboard, one threat or one choice to a step. */
final class ProofSteps {
    private final Storyboard board;
    private final Proof proof;
    private final List<Line> lines;
    private final List<Cell> count;
    private final Side side;
    private final Message owner;
    private final Message other;

    /** The reason is for the game's last move. */
    ProofSteps(Storyboard board, Game game, Reason reason) {
        this.board = board;
        proof = reason.proof();
        lines = ProofLine.lines(game, reason);
        count = ProofLine.count(game, reason);
        side = proof.side();
        owner = BoardWords.side(side);
        other = BoardWords.side(side.other());
    }

    /** The proof's first disc may be on the board already. */
    void tell() {
        List<Cell> moves = proof.moves();
        for (int i = 0; i < moves.size() - 1; i += 2) {
            exchange(moves.get(i), moves.get(i + 1));
        }
        Cell last = moves.get(moves.size() - 1);
        proof.plan().ifPresentOrElse(plan -> plan(last, plan), () -> twoThreats(last));
    }

    private void exchange(Cell disc, Cell reply) {
        boolean forced = play(disc);
        if (Tactics.blocks(position()).isEmpty()) {
            List<Line> joined =
                    lines.stream().filter(line -> line.cells().contains(disc)).toList();
            Formation formation = Formation.of(position(), side, joined);
            Message played = plays(disc, forced);
            // A disc with nothing to show of its own shares a step with the answer to it.
            if (!formation.lines().isEmpty()) {
                board.shade(side, formation.lines()).tell(played.then(formation.words()));
                played = Message.NONE;
            }
            boolean must = !Tactics.blocks(position()).isEmpty()
                    || Tactics.notUnderThreat(position()).size() == 1;
            board.drop(reply.column());
            board.tell(played.then(say("step.defends")
                    .with("other", other)
                    .with("column", reply.column())
                    .with("must", must)));
            return;
        }
        List<Line> threatened = Formation.completedBy(position(), side, reply);
        board.drop(reply.column());
        board.shade(side, threatened)
                .tell(say("step.forces")
                        .with("column", disc.column())
                        .with("owner", owner)
                        .with("direction", BoardWords.direction(threatened.get(0)))
                        .with("other", other)
                        .with("block", reply.column())
                        .with("top", reply.column() == disc.column()));
    }

    private Message plays(Cell disc, boolean forced) {
        return say("step.plays")
                .with("owner", owner)
                .with("column", disc.column())
                .with("forced", forced);
    }

    private void twoThreats(Cell disc) {
        play(disc);
        List<Column> blocks = Tactics.blocks(position());
        boolean stacked = blocks.size() == 1;
        board.threats(side, proof.threats())
                .shade(side, Formation.of(position(), side, lines).lines())
                .tell(say("step.two-threats")
                        .with("stacked", stacked)
                        .with("column", disc.column())
                        .with("owner", owner)
                        .with("first", blocks.get(0))
                        .with("second", blocks.get(blocks.size() - 1)));
        board.drop(blocks.get(0));
        Message direction = four();
        board.tell(say("step.blocks-one")
                .with("stacked", stacked)
                .with("other", other)
                .with("owner", owner)
                .with("direction", direction));
    }

    private void plan(Cell disc, Plan plan) {
        boolean forced = play(disc);
        if (proof.idea() != Proof.Idea.WAITING_THREAT) {
            board.tell(plays(disc, forced).then(say("step.one-rule").with("owner", owner)));
        } else {
            Cell threat = proof.threats().get(0);
            board.threats(side, proof.threats())
                    .shade(side, lines)
                    .tell(plays(disc, forced)
                            .then(say("step.waits")
                                    .with("owner", owner)
                                    .with("other", other)
                                    .with("threat", threat.column())
                                    .with("row", threat.row())));
        }
        if (count.isEmpty()) {
            rule(plan);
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
            count.subList(0, safe).forEach(cell -> board.drop(cell.column()));
            board.threats(side, proof.threats())
                    .shade(side, lines)
                    .tell(say("step.count")
                            .with("cells", safe)
                            .with("owner", owner)
                            .with("other", other));
        }
        board.drop(count.get(safe).column());
        Message direction = four();
        board.tell(
                say("step.runs-out").with("other", other).with("owner", owner).with("direction", direction));
    }

    /** Plays the winning disc, and returns which way its line runs. */
    private Message four() {
        board.drop(Tactics.wins(position()).get(0));
        board.shade(side, position().winningLines());
        return BoardWords.direction(position().winningLines().get(0));
    }

    /** Returns whether the disc blocks a four. */
    private boolean play(Cell disc) {
        if (position().at(disc).isPresent()) {
            return false;
        }
        boolean blocks = Tactics.blocks(position()).contains(disc.column());
        board.drop(disc.column());
        return blocks;
    }

    private Position position() {
        return board.imagined().position();
    }
}
