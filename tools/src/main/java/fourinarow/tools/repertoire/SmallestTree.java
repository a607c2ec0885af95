package fourinarow.tools.repertoire;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.bits.Bits;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.engine.opponent.Tactics;
import fourinarow.engine.solver.Solver;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Chooses Red's moves so that the tree of Yellow's best replies is the least to remember, by branch and bound. Every
 * position has Red to move, and to win with its last disc.
 */
final class SmallestTree {
    private static final Score LAST_DISC = new Score(1);

    // What a move costs to remember. An edge column is less natural than the centre, and a block needs no thought.
    private static final int MOVE = 10;
    private static final int BLOCK = 5;

    /** A winning move, and the positions after each best reply to it. */
    private record Choice(Column column, int cost, List<Node> replies) {
        int bound() {
            return cost + replies.stream().mapToInt(node -> node.bound).sum();
        }
    }

    private final Solver solver;
    private final Runnable progress;
    private final Map<Position, Node> nodes = new HashMap<>();

    /** {@code progress} is run for each position whose moves are solved. */
    SmallestTree(Solver solver, Runnable progress) {
        this.solver = solver;
        this.progress = progress;
    }

    /** Empty where a small proof takes over. */
    Optional<Column> move(Position position) {
        Node node = node(position);
        while (!node.solved) {
            node.improve(Integer.MAX_VALUE);
        }
        return node.cheapest()
                .map(Choice::column)
                .map(column -> node.position.equals(position) ? column : column.mirror());
    }

    /** The columns after which Red needs its last disc, in a position with Yellow to move. */
    List<Column> bestReplies(Position position) {
        return position.legalMoves().stream()
                .filter(column -> !reaches(position.play(column), LAST_DISC.value() + 1))
                .toList();
    }

    private boolean reaches(Position position, int score) {
        return solver.reaches(position, new Score(score), Long.MAX_VALUE).orElseThrow();
    }

    private Node node(Position position) {
        Node mirrored = nodes.get(position.mirror());
        return mirrored == null ? nodes.computeIfAbsent(position, Node::new) : mirrored;
    }

    private final class Node {
        private final Position position;
        private final List<Choice> choices = new ArrayList<>();
        /** No tree from here costs less. Once solved, the cheapest costs just this. */
        private int bound;

        private boolean solved;

        Node(Position position) {
            this.position = position;
            solved = new Prover(position, Side.RED, 1)
                    .win(Bits.BOARD)
                    .filter(Proof::isPlain)
                    .isPresent();
            bound = solved ? 0 : BLOCK;
        }

        /** Works on the cheapest choice, until it is solved or the bound passes {@code limit}. */
        void improve(int limit) {
            if (choices.isEmpty()) {
                expand();
            }
            while (true) {
                Choice cheapest = cheapest().orElseThrow();
                bound = cheapest.bound();
                Optional<Node> open = cheapest.replies.stream()
                        .filter(node -> !node.solved)
                        .min(Comparator.comparingInt(node -> node.bound));
                solved = open.isEmpty();
                if (solved || bound > limit) {
                    return;
                }
                open.get().improve(open.get().bound);
            }
        }

        Optional<Choice> cheapest() {
            return choices.stream().min(Comparator.comparingInt(Choice::bound));
        }

        private void expand() {
            for (Column column : Column.CENTRE_FIRST) {
                if (position.canPlay(column) && !reaches(position.play(column), 0)) {
                    Position moved = position.play(column);
                    Set<Node> replies = new LinkedHashSet<>();
                    bestReplies(moved).forEach(reply -> replies.add(node(moved.play(reply))));
                    choices.add(new Choice(column, cost(column), List.copyOf(replies)));
                }
            }
            progress.run();
        }

        private int cost(Column column) {
            return Tactics.blocks(position).contains(column)
                    ? BLOCK
                    : MOVE + Math.abs(column.index() - Column.D.index());
        }
    }
}
