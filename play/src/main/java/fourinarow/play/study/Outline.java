package fourinarow.play.study;

import fourinarow.engine.rules.Replay;
import java.util.ArrayList;
import java.util.List;

/** A study as rows of moves, with each side line indented under the move that it replaces. */
public final class Outline {
    /** A larger study shows only the first moves of a side line, until the player is in it. */
    static final int SHOWN_WHOLE = 150;

    private static final int SHOWN_FOLDED = 2;

    /** A game's last move, and whether its number stands before it. */
    public record Item(Replay game, Sign sign, boolean numbered) {}

    /**
     * Moves that follow one another, and the last one's note.
     *
     * @param opens whether a side line begins with it
     * @param folded how many more moves the side line has, which are not shown
     */
    public record Row(int depth, boolean opens, List<Item> items, String note, int folded) {}

    private final List<Row> rows = new ArrayList<>();
    private final Replay current;
    private final boolean folds;

    private Outline(Replay current, boolean folds) {
        this.current = current;
        this.folds = folds;
    }

    public static List<Row> of(Study study, Replay current) {
        Outline outline = new Outline(current, study.root().size() > SHOWN_WHOLE);
        if (!study.root().remark().note().isEmpty()) {
            outline.rows.add(new Row(0, false, List.of(), study.root().remark().note(), 0));
        }
        outline.line(study.root().next(), 0);
        return outline.rows;
    }

    private void line(List<Branch> first, int depth) {
        List<Item> items = new ArrayList<>();
        boolean opens = depth > 0;
        for (List<Branch> moves = first; !moves.isEmpty(); moves = moves.get(0).next()) {
            Branch main = moves.get(0);
            add(items, main);
            if (moves.size() > 1
                    || main.next().isEmpty()
                    || !main.remark().note().isEmpty()) {
                rows.add(new Row(depth, opens, items, main.remark().note(), 0));
                moves.subList(1, moves.size()).forEach(other -> sideLine(other, depth + 1));
                items = new ArrayList<>();
                opens = false;
            }
        }
    }

    private void sideLine(Branch first, int depth) {
        if (!folds || current.startsWith(first.game())) {
            line(List.of(first), depth);
            return;
        }
        List<Item> items = new ArrayList<>();
        for (List<Branch> moves = List.of(first);
                !moves.isEmpty() && items.size() < SHOWN_FOLDED;
                moves = moves.get(0).next()) {
            add(items, moves.get(0));
        }
        rows.add(new Row(depth, true, items, "", 1 + first.size() - items.size()));
    }

    private static void add(List<Item> items, Branch branch) {
        items.add(new Item(
                branch.game(),
                branch.remark().sign(),
                items.isEmpty() || branch.game().length() % 2 == 1));
    }
}
