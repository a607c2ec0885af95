package fourinarow.play.analysis;

import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.game.Start;
import fourinarow.play.study.Branch;
import fourinarow.play.study.Remark;
import fourinarow.play.study.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A place in a study.
 *
 * @param line the moves being stepped through, to their end
 * @param at how many of them are on the board
 * @param cuts the lines that were deleted, the latest last
 */
public record Walk(Study study, Replay line, int at, List<Cut> cuts) {
    /** A deleted line, and its place among the other moves there. */
    public record Cut(Branch branch, int place) {}

    public static Walk toEndOf(Replay game, Start start) {
        return new Walk(Study.of(game, start), game, game.length(), List.of());
    }

    /** As far along some moves from its start as the study has them. */
    public static Walk in(Study study, List<Move> moves) {
        Branch here = study.along(moves);
        return new Walk(study, here.end(), here.game().length(), List.of());
    }

    /** The walk never goes back into it: nobody knows in what order a pasted board was played. */
    public Start start() {
        return study.start();
    }

    public Replay shown() {
        return line.first(at);
    }

    public Branch here() {
        return study.at(shown());
    }

    /** Whether the players have chosen any of the discs that are showing. */
    public boolean isPastStart() {
        return at > start().discs();
    }

    /** Stops at either end. */
    public Walk to(int move) {
        return new Walk(study, line, Math.max(start().discs(), Math.min(line.length(), move)), cuts);
    }

    /** Any game of the study. A step back from it and a step on return to the line that was being walked. */
    public Walk to(Replay game) {
        return new Walk(study, line.startsWith(game) ? line : study.at(game).end(), game.length(), cuts);
    }

    /** To another move that was tried in place of the last one. Stops at either end. */
    public Walk aside(int by) {
        if (!isPastStart()) {
            return this;
        }
        List<Branch> others = parent().next();
        return to(others.get(Math.max(0, Math.min(others.size() - 1, place() + by)))
                .game());
    }

    /** A move that is new here stays in the study. */
    public Walk play(Move column) {
        Replay next = shown().play(column);
        return with(study.with(next)).to(next);
    }

    public boolean isOnSideLine() {
        return !study.root().end().startsWith(shown());
    }

    /** To where this line left the main one. */
    public Walk backToMain() {
        Replay main = study.root().end();
        int shared = at;
        while (!main.startsWith(line.first(shared))) {
            shared--;
        }
        return new Walk(study, main, shared, cuts);
    }

    public Walk remark(UnaryOperator<Remark> change) {
        return with(study.remarked(shown(), change));
    }

    public Walk promote() {
        return with(study.promoted(shown()));
    }

    /** Deletes the last move, with all that follows it. */
    public Walk delete() {
        if (!isPastStart()) {
            return this;
        }
        List<Cut> more = new ArrayList<>(cuts);
        more.add(new Cut(here(), place()));
        Move move = here().move();
        return new Walk(study, line, at, more).with(study.changed(parent().game(), branch -> branch.without(move)));
    }

    /** Puts the line that was last deleted back, and keeps whatever has been added since. */
    public Walk undelete() {
        if (cuts.isEmpty()) {
            return this;
        }
        Cut cut = cuts.get(cuts.size() - 1);
        Replay game = cut.branch.game();
        Study whole = study.changed(game.first(game.length() - 1), branch -> branch.grafted(cut.branch, cut.place));
        return new Walk(whole, whole.at(game).end(), game.length(), cuts.subList(0, cuts.size() - 1));
    }

    /** In another version of the study, as near to the same place as that allows. */
    public Walk with(Study other) {
        Branch kept = other.along(line.movesAfter(start().discs()));
        int played = Math.min(at - start().discs(), other.start().playedIn(kept.game()));
        return new Walk(other, kept.end(), other.start().discs() + played, cuts);
    }

    private Branch parent() {
        return study.at(line.first(at - 1));
    }

    private int place() {
        return parent().next().stream().map(Branch::move).toList().indexOf(here().move());
    }
}
