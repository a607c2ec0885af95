package fourinarow.play.study;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Start;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A tree of moves from one start. A place in it is named by the game that leads there.
 *
 * @param name empty until it is given one
 * @param headings those of a text that it was read from, which are only carried along
 */
public record Study(String name, List<Heading> headings, Branch root) {
    public static final int MOST_MOVES = 10_000;
    /** Only Pop Out can get there. */
    public static final int LONGEST_LINE = 400;
    /** Of its text. */
    public static final int MOST_CHARACTERS = 500_000;

    public record Heading(String name, String value) {}

    /** One line, with nothing written. */
    public static Study of(Replay game, Start start) {
        return new Study("", List.of(), Branch.bare(start.given())).with(game);
    }

    public Start start() {
        return new Start(root.game());
    }

    /** Whether it is more than one line of moves. */
    public boolean hasWork() {
        return !name.isEmpty() || !headings.isEmpty() || !root.isPlain();
    }

    public Study named(String other) {
        return new Study(other.replace('\n', ' ').trim(), headings, root);
    }

    /** The branch of a game, or else of as much of it as the study has. */
    public Branch at(Replay game) {
        return along(path(game));
    }

    /** The branch that some moves from the start lead to, or else as many of them as the study has. */
    public Branch along(List<Move> moves) {
        Branch branch = root;
        for (Move move : moves) {
            Optional<Branch> next = branch.after(move);
            if (next.isEmpty()) {
                break;
            }
            branch = next.get();
        }
        return branch;
    }

    public Study with(Replay game) {
        return changed(game, UnaryOperator.identity());
    }

    /** Changes the branch of a game, which is added if it is missing. */
    public Study changed(Replay game, UnaryOperator<Branch> change) {
        return new Study(name, headings, root.changed(path(game), change));
    }

    public Study remarked(Replay game, UnaryOperator<Remark> change) {
        return changed(game, branch -> branch.with(change.apply(branch.remark())));
    }

    /** Makes a game that it has a part of the main line. */
    public Study promoted(Replay game) {
        return new Study(name, headings, root.promoted(path(game)));
    }

    /** With all that another study has too. Empty unless both start alike. */
    public Optional<Study> joined(Study other) {
        return Optional.of(other.root)
                .filter(added -> added.game().equals(root.game()))
                .map(added -> new Study(name, headings, root.joined(added)));
    }

    private List<Move> path(Replay game) {
        return game.movesAfter(root.game().length());
    }
}
