package fourinarow.engine.coach;

import fourinarow.engine.advice.Plan;
import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Proof.Idea;
import fourinarow.engine.coach.Attack.Aim;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.slate.Slate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the simplest small proof for one side, which moves next whosever turn it is. It calls no solver. */
public final class Prover {
    /** A proof is small up to this many quiet moves. */
    public static final int MOST_QUIET = 3;

    /** Three quiet moves and then a plan, with two threats on the way. */
    private static final int MOST_EFFORT = 13;

    private final Side side;
    private final Slate slate;
    private final Attack attack;
    private final int mostQuiet;

    /** For proofs with at most {@code quiet} moves that neither threaten nor are forced. A finished game has none. */
    public Prover(Board board, Side side, int quiet) {
        this.side = side;
        slate = new Slate(board.toMove() == side ? board : board.passed());
        attack = new Attack(slate);
        mostQuiet = quiet;
    }

    /** A win by a tactic or a plan. */
    public Optional<Proof> win() {
        return win(Moves.ALL);
    }

    /** The same, starting with this move. */
    public Optional<Proof> win(Move first) {
        return win(Moves.of(first));
    }

    /** The same, starting with one of these {@link Moves}. */
    Optional<Proof> win(int wanted) {
        return simplest(wanted, hasPlans() ? List.of(Aim.TACTIC, Aim.PLAN) : List.of(Aim.TACTIC), MOST_EFFORT);
    }

    /** A win by threats alone. */
    Optional<Proof> tactic() {
        return simplest(Moves.ALL, List.of(Aim.TACTIC), MOST_EFFORT);
    }

    /** A plain win by threats alone for the side to move, starting with one of these {@link Moves}. */
    static Optional<Proof> plainTactic(Board board, int wanted) {
        return new Prover(board, board.toMove(), 1).simplest(wanted, List.of(Aim.TACTIC), Proof.PLAIN);
    }

    /** A way to hold the draw, in a position that is known to be no win. */
    public Optional<Proof> draw() {
        return draw(Moves.ALL);
    }

    /** The same, starting with one of these {@link Moves}. */
    Optional<Proof> draw(int wanted) {
        return hasPlans() ? simplest(wanted, List.of(Aim.HOLD), MOST_EFFORT) : Optional.empty();
    }

    private boolean hasPlans() {
        return slate.rules().isClassic();
    }

    private Optional<Proof> simplest(int wanted, List<Aim> aims, int mostEffort) {
        int wins = wanted & slate.wins(side) & slate.legalMoves();
        if (wins != 0) {
            return Optional.of(Finishes.atOnce(slate, side, wins));
        }
        int effort = leastEffort(aims.get(aims.size() - 1), wanted, mostEffort, mostQuiet);
        for (Aim aim : aims) {
            if (effort <= mostEffort && attack.move(aim, wanted, effort, mostQuiet) != 0) {
                return Optional.of(mainLine(aim, wanted, effort, mostQuiet));
            }
        }
        return Optional.empty();
    }

    /** More than {@code most} if that is not enough. */
    private int leastEffort(Aim aim, int wanted, int most, int quiet) {
        int effort = 1;
        while (effort <= most && attack.move(aim, wanted, effort, quiet) == 0) {
            effort++;
        }
        return effort;
    }

    private Proof mainLine(Aim aim, int wanted, int effort, int quiet) {
        int move = attack.move(aim, wanted, effort, quiet);
        int safe = slate.safeMoves();
        slate.play(move);
        int cost = attack.effort(move, safe);
        List<Move> moves = Moves.in(move);
        Optional<Plan> plan = attack.plan(aim, effort - cost);
        Proof proof;
        if (attack.threatens() && slate.safeMoves() == 0) {
            proof = Finishes.byThreats(slate, side, moves, effort);
        } else if (plan.isPresent()) {
            proof = Finishes.byPlan(slate, side, moves, effort, plan.get());
        } else {
            proof = goOn(aim, moves, effort, effort - cost, Attack.quietLeft(quiet, cost));
        }
        slate.undo(move);
        return proof;
    }

    /** From the defender's turn, which follows the first of the moves. */
    private Proof goOn(Aim aim, List<Move> first, int effort, int effortLeft, int quiet) {
        boolean forces = attack.threatens() && Integer.bitCount(slate.safeMoves()) == 1;
        int reply = toughestReply(aim, effortLeft, quiet);
        slate.play(reply);
        Proof rest = mainLine(aim, Moves.ALL, leastEffort(aim, Moves.ALL, effort, quiet), quiet);
        slate.undo(reply);
        List<Move> moves = new ArrayList<>(first);
        moves.add(Moves.first(reply));
        moves.addAll(rest.moves());
        boolean forcing = forces && rest.idea() != Idea.TRAP;
        Idea idea = rest.plan().isPresent() ? rest.idea() : forcing ? Idea.FORCING_SEQUENCE : Idea.TRAP;
        return new Proof(idea, side, moves, rest.threats(), rest.wins(), effort, rest.plan());
    }

    /** The most central reply that takes the most effort to beat. If the proof needs a plan, one that needs it too. */
    private int toughestReply(Aim aim, int effort, int quiet) {
        int replies = slate.safeMoves();
        Aim weaker = aim == Aim.HOLD ? Aim.PLAN : Aim.TACTIC;
        int toughest = 0;
        int most = 0;
        for (Move move : Moves.centreFirst(slate.rules())) {
            int reply = Moves.of(move);
            if ((reply & replies) != 0) {
                slate.play(reply);
                boolean easier = aim != weaker && attack.move(weaker, Moves.ALL, effort, quiet) != 0;
                int needed = easier ? 0 : leastEffort(aim, Moves.ALL, effort, quiet);
                slate.undo(reply);
                toughest = needed > most ? reply : toughest;
                most = Math.max(most, needed);
            }
        }
        return toughest;
    }
}
