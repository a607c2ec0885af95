package fourinarow.tools.repertoire;

import fourinarow.engine.advice.Proof;
import fourinarow.engine.advice.Tactics;
import fourinarow.engine.coach.Prover;
import fourinarow.engine.game.Score;
import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.slate.Moves;
import fourinarow.engine.solver.Solver;
import fourinarow.play.course.Repertoire;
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
    private record Choice(Move column, int cost, List<Node> replies) {
        int bound() {
            return cost + replies.stream().mapToInt(node -> node.bound).sum();
        }
    }

    private final Solver solver;
    private final Runnable progress;
    private final Map<Board, Node> nodes = new HashMap<>();

    /** {@code progress} is run for each position whose moves are solved. */
    SmallestTree(Solver solver, Runnable progress) {
        this.solver = solver;
        this.progress = progress;
    }

    /** Empty where a small proof takes over. */
    Optional<Move> move(Replay game) {
        Node node = node(game);
        while (!node.solved) {
            node.improve(Integer.MAX_VALUE);
        }
        return node.cheapest()
                .map(Choice::column)
                .map(column -> node.game.board().equals(game.board()) ? column : column.mirror(game.rules()));
    }

    /** The columns after which Red needs its last disc, in a position with Yellow to move. */
    List<Move> bestReplies(Replay game) {
        return game.board().legalMoves().stream()
                .filter(column -> !reaches(game.play(column), LAST_DISC.value() + 1))
                .toList();
    }

    private boolean reaches(Replay game, int score) {
        return solver.reaches(game.classic().orElseThrow().position(), new Score(score), Long.MAX_VALUE)
                .orElseThrow();
    }

    private Node node(Replay game) {
        Node mirrored = nodes.get(game.board().mirror());
        return mirrored == null ? nodes.computeIfAbsent(game.board(), board -> new Node(game)) : mirrored;
    }

    private final class Node {
        private final Replay game;
        private final List<Choice> choices = new ArrayList<>();
        /** No tree from here costs less. Once solved, the cheapest costs just this. */
        private int bound;

        private boolean solved;

        Node(Replay game) {
            this.game = game;
            solved = new Prover(game.board(), Side.RED, 1)
                    .win()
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
            for (Move column : Moves.centreFirst(game.board())) {
                if (!reaches(game.play(column), 0)) {
                    Replay moved = game.play(column);
                    Set<Node> replies = new LinkedHashSet<>();
                    bestReplies(moved).forEach(reply -> replies.add(node(moved.play(reply))));
                    choices.add(new Choice(column, cost(column), List.copyOf(replies)));
                }
            }
            progress.run();
        }

        private int cost(Move column) {
            return Tactics.blocks(game.board()).contains(column)
                    ? BLOCK
                    : MOVE + Math.abs(column.column() - Repertoire.MIDDLE);
        }
    }
}
