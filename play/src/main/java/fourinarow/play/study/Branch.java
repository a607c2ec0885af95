package fourinarow.play.study;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A move of a study, and all that grows from it. The root is the position before the first move.
 *
 * @param next the moves that follow, the main one first
 * @param size the moves that grow from it
 * @param depth the moves of its longest line
 */
public record Branch(Replay game, Remark remark, List<Branch> next, int size, int depth) {
    public Branch(Replay game, Remark remark, List<Branch> next) {
        this(game, remark, next, sizeOf(next), depthOf(next));
    }

    public static Branch bare(Replay game) {
        return new Branch(game, Remark.NONE, List.of());
    }

    /** Not for the root. */
    public Move move() {
        return game.lastMove().orElseThrow();
    }

    public Optional<Branch> after(Move move) {
        return next.stream().filter(branch -> branch.move().equals(move)).findFirst();
    }

    /** The game at the end of its main line. */
    public Replay end() {
        return next.isEmpty() ? game : next.get(0).end();
    }

    /** Whether it is one line, with nothing written. */
    boolean isPlain() {
        return remark.equals(Remark.NONE)
                && (next.isEmpty() || (next.size() == 1 && next.get(0).isPlain()));
    }

    public Branch with(Remark other) {
        return new Branch(game, other, next);
    }

    /** With one more move, at that place among the others or last. If it is there already, the two are joined. */
    public Branch grafted(Branch added, int place) {
        if (after(added.move()).isPresent()) {
            return changed(List.of(added.move()), same -> same.joined(added));
        }
        List<Branch> more = new ArrayList<>(next);
        more.add(Math.min(place, next.size()), added);
        return new Branch(game, remark, more);
    }

    public Branch grafted(Branch added) {
        return grafted(added, next.size());
    }

    /** With all the moves and remarks of another branch of the same game. */
    public Branch joined(Branch other) {
        Branch both = with(remark.and(other.remark));
        for (Branch added : other.next) {
            both = both.grafted(added);
        }
        return both;
    }

    public Branch without(Move move) {
        List<Branch> fewer = new ArrayList<>(next);
        fewer.removeIf(branch -> branch.move().equals(move));
        return new Branch(game, remark, fewer);
    }

    /** Changes the branch that some moves lead to, and adds those of them that are missing. */
    Branch changed(List<Move> path, UnaryOperator<Branch> change) {
        if (path.isEmpty()) {
            return change.apply(this);
        }
        Move move = path.get(0);
        List<Branch> others = new ArrayList<>(after(move).isPresent() ? next : grafted(bare(game.play(move))).next);
        others.replaceAll(
                branch -> branch.move().equals(move) ? branch.changed(path.subList(1, path.size()), change) : branch);
        return new Branch(game, remark, others);
    }

    /** Makes the line of these moves, which it has, the main one. */
    Branch promoted(List<Move> path) {
        return path.isEmpty()
                ? this
                : without(path.get(0))
                        .grafted(after(path.get(0)).orElseThrow().promoted(path.subList(1, path.size())), 0);
    }

    private static int sizeOf(List<Branch> next) {
        int size = next.size();
        for (Branch branch : next) {
            size += branch.size;
        }
        return size;
    }

    private static int depthOf(List<Branch> next) {
        int depth = 0;
        for (Branch branch : next) {
            depth = Math.max(depth, 1 + branch.depth);
        }
        return depth;
    }
}
