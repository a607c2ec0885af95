package fourinarow.engine.coach;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Proof.Idea;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the simplest small proof for one side, which moves next whosever turn it is. It calls no solver. */
public final class Prover {
    /** A proof is small up to this many quiet moves. */
    public static final int MOST_QUIET = 3;

    /** Three quiet moves and then a plan, with two threats on the way. */
    private static final int MOST_EFFORT = 13;

    private final Side side;
    private final long mine;
    private final long occupied;
    private final int quiet;

    /** For proofs with at most {@code quiet} moves that neither threaten nor are forced. */
    public Prover(Position position, Side side, int quiet) {
        this(side, position.discs(side), position.occupied(), quiet);
    }

    private Prover(Side side, long mine, long occupied, int quiet) {
        this.side = side;
        this.mine = mine;
        this.occupied = occupied;
        this.quiet = quiet;
    }

    /** A win by a tactic or a plan, whose first disc is among {@code cells}. */
    public Optional<Proof> win(long cells) {
        return simplest(cells, List.of(Attack.TACTIC, Attack.PLAN));
    }

    /** A win by threats alone. */
    Optional<Proof> tactic() {
        return simplest(Bits.BOARD, List.of(Attack.TACTIC));
    }

    /** A plain win by threats alone for the side to move, if the game goes on, whose first disc is among {@code cells}. */
    static Optional<Proof> plainTactic(Position position, long cells) {
        return position.isOver()
                ? Optional.empty()
                : new Prover(position, position.toMove(), 1)
                        .simplest(cells, List.of(Attack.TACTIC))
                        .filter(Proof::isPlain);
    }

    /** A way to hold the draw, in a position that is known to be no win. */
    Optional<Proof> draw(long cells) {
        return simplest(cells, List.of(Attack.HOLD));
    }

    /** Each of the attacks finds all that those before it do. */
    private Optional<Proof> simplest(long cells, List<Attack> attacks) {
        long fours = cells & Attack.fours(mine, occupied);
        if (fours != 0) {
            return Optional.of(Proof.four(side, fours));
        }
        int effort = leastEffort(attacks.get(attacks.size() - 1), cells, MOST_EFFORT);
        for (Attack attack : attacks) {
            if (effort <= MOST_EFFORT && works(attack, cells, effort)) {
                return Optional.of(mainLine(attack, cells, effort));
            }
        }
        return Optional.empty();
    }

    /** More than {@code most} if that is not enough. */
    private int leastEffort(Attack attack, long cells, int most) {
        int effort = 1;
        while (effort <= most && !works(attack, cells, effort)) {
            effort++;
        }
        return effort;
    }

    private boolean works(Attack attack, long cells, int effort) {
        return attack.move(mine, occupied, cells, effort, quiet) != 0;
    }

    private Proof mainLine(Attack attack, long cells, int effort) {
        long move = attack.move(mine, occupied, cells, effort, quiet);
        int cost = Attack.effort(mine, occupied, move);
        Prover moved = new Prover(side, mine | move, occupied | move, Attack.quietLeft(quiet, cost));
        List<Cell> moves = new ArrayList<>(Cell.in(move));
        if (Attack.isDecided(moved.mine, moved.occupied)) {
            return moved.byThreats(moves, effort);
        }
        Optional<Plan> plan = attack.plan(moved.mine, moved.occupied, effort - cost);
        if (plan.isPresent()) {
            return moved.byPlan(moves, effort, plan.get());
        }
        Cell reply = moved.toughestReply(attack, effort - cost);
        Prover next = moved.after(reply);
        Proof rest = next.mainLine(attack, Bits.BOARD, next.leastEffort(attack, Bits.BOARD, effort));
        moves.add(reply);
        moves.addAll(rest.moves());
        boolean forcing = Attack.fours(moved.mine, moved.occupied) != 0 && rest.idea() != Idea.TRAP;
        Idea idea = rest.plan().isPresent() ? rest.idea() : forcing ? Idea.FORCING_SEQUENCE : Idea.TRAP;
        return new Proof(idea, side, moves, rest.threats(), effort, rest.plan());
    }

    /** The reply that takes the most effort to beat. If the proof needs a plan, one that needs it too. */
    private Cell toughestReply(Attack attack, int effort) {
        List<Cell> replies = new ArrayList<>(Cell.in(Attack.safeMoves(mine ^ occupied, occupied)));
        replies.removeIf(reply -> attack != Attack.TACTIC && after(reply).works(weaker(attack), Bits.BOARD, effort));
        replies.sort(Comparator.comparingInt(reply -> Column.CENTRE_FIRST.indexOf(reply.column())));
        return Collections.max(
                replies, Comparator.comparingInt(reply -> after(reply).leastEffort(attack, Bits.BOARD, effort)));
    }

    private static Attack weaker(Attack attack) {
        return attack == Attack.HOLD ? Attack.PLAN : Attack.TACTIC;
    }

    private Proof byThreats(List<Cell> moves, int effort) {
        long fours = Attack.fours(mine, occupied);
        return Long.bitCount(fours) > 1
                ? new Proof(Idea.DOUBLE_THREAT, side, moves, Cell.in(fours), effort, Optional.empty())
                : new Proof(
                        Idea.STACKED_THREATS,
                        side,
                        moves,
                        Cell.in(fours | (fours << Bits.UP)),
                        effort,
                        Optional.empty());
    }

    private Proof byPlan(List<Cell> moves, int effort, Plan plan) {
        List<Cell> lacking = new ArrayList<>(plan.line().map(Line::cells).orElse(List.of()));
        lacking.retainAll(plan.claimed());
        List<Cell> waiting = new ArrayList<>(lacking);
        waiting.retainAll(Cell.in(Bits.threats(mine, occupied)));
        Idea idea = lacking.isEmpty() ? Idea.SHUT_OUT : waiting.isEmpty() ? Idea.ANSWER_ON_TOP : Idea.WAITING_THREAT;
        return new Proof(idea, side, moves, waiting.isEmpty() ? lacking : waiting, effort, Optional.of(plan));
    }

    private Prover after(Cell reply) {
        return new Prover(side, mine, occupied | reply.bit(), quiet);
    }
}
