package fourinarow.play.course;

import fourinarow.engine.game.Side;
import fourinarow.engine.notation.Entry;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.save.Recall;
import fourinarow.play.study.Branch;
import fourinarow.play.study.Sign;
import fourinarow.play.study.Study;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One side's moves in a study, from one of its positions on. The move to remember is the first that has no question
 * mark, and any other with an exclamation mark is right too.
 */
public final class StudyLines implements Syllabus {
    private static final String ID_PREFIX = "line-";

    private final Study study;
    private final Replay from;
    private final Side side;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Replay> ownMoves = new ArrayList<>();

    public StudyLines(Study study, Branch from, Side side) {
        this.study = study;
        this.from = from.game();
        this.side = side;
        collect(from);
    }

    /** Whether any move of any study has been learned, and is due again. */
    public static boolean anyIsDue(Recall recall) {
        return recall.store().ids(Recall.FORMAT).stream().anyMatch(id -> id.startsWith(ID_PREFIX) && recall.isDue(id));
    }

    /** The moves that have been learned, and are due again. */
    public int due(Recall recall) {
        return (int) entries.stream()
                .filter(entry -> !recall.isNew(entry.id()) && recall.isDue(entry.id()))
                .count();
    }

    public Study study() {
        return study;
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public List<Entry> moves() {
        return entries;
    }

    /** The game after each move that counts as right. */
    public List<Replay> ownMoves() {
        return ownMoves;
    }

    @Override
    public Optional<Entry> find(Replay game) {
        return entry(study.at(game));
    }

    @Override
    public List<Replay> continuations(Replay game) {
        List<Branch> right = right(study.at(game));
        return right.isEmpty() ? List.of() : replies(right.get(0));
    }

    /** Not through a move that the player could rightly leave, or would be wrong to make. */
    @Override
    public Replay leadIn(Replay game) {
        Replay reply = game.first(Math.max(from.length(), game.length() - 1));
        Replay own = game.first(Math.max(from.length(), game.length() - 2));
        List<Branch> right = right(study.at(own));
        return right.size() == 1 && right.get(0).game().equals(reply) ? own : reply;
    }

    @Override
    public Optional<Drill> allowing(Drill drill, Move move) {
        return right(study.at(drill.game())).stream()
                .filter(branch -> branch.move().equals(move))
                .findFirst()
                .map(branch -> new Drill(side, lineOf(branch), drill.game(), Optional.empty()));
    }

    private Replay lineOf(Branch own) {
        Replay line = replies(own).get(0);
        while (!continuations(line).isEmpty()) {
            line = continuations(line).get(0);
        }
        return line;
    }

    private static List<Replay> replies(Branch own) {
        return own.next().isEmpty()
                ? List.of(own.game())
                : own.next().stream().map(Branch::game).toList();
    }

    /** A wrong move is followed only in the main line: that is the game, which goes on to its next mistake. */
    private void collect(Branch branch) {
        List<Branch> right = right(branch);
        entry(branch).ifPresent(entries::add);
        right.forEach(own -> ownMoves.add(own.game()));
        for (int i = 0; i < branch.next().size(); i++) {
            if (i == 0 || branch.game().board().toMove() != side || isRight(branch, i)) {
                collect(branch.next().get(i));
            }
        }
    }

    /** Named by its moves and not by its study, so that a copy of that is known as well. */
    private Optional<Entry> entry(Branch branch) {
        List<Branch> right = right(branch);
        return right.isEmpty()
                ? Optional.empty()
                : Optional.of(new Entry(
                        ID_PREFIX + right.get(0).game(),
                        branch.game().toString(),
                        Optional.of(right.get(0).move())));
    }

    private List<Branch> right(Branch branch) {
        List<Branch> right = new ArrayList<>();
        for (int i = 0;
                branch.game().board().toMove() == side && i < branch.next().size();
                i++) {
            if (isRight(branch, i)) {
                right.add(branch.next().get(i));
            }
        }
        return right;
    }

    private static boolean isRight(Branch branch, int index) {
        Sign sign = branch.next().get(index).remark().sign();
        return sign.praises()
                || (!sign.blames()
                        && branch.next().subList(0, index).stream()
                                .allMatch(earlier -> earlier.remark().sign().blames()));
    }
}
