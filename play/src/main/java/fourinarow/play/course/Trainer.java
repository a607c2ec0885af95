package fourinarow.play.course;

import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.course.Repertoire.Entry;
import fourinarow.play.save.Recall;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Teaches the repertoire, the likeliest moves first, and brings each back as {@link Recall} says. */
public record Trainer(Repertoire repertoire, Recall recall) {
    /** A day's handful. */
    private static final int NEW_A_DAY = 8;
    /** A branch is named by the board after this many discs. */
    private static final int BRANCH_DISCS = 6;

    /** The moves that have been seen and are due again, and then today's new ones. */
    public List<Entry> due() {
        List<Entry> due = new ArrayList<>();
        List<Entry> unseen = new ArrayList<>();
        int room = NEW_A_DAY;
        for (Entry entry : repertoire.moves()) {
            room -= recall.wasBegunToday(entry.id()) ? 1 : 0;
            if (recall.isDue(entry.id())) {
                (recall.isNew(entry.id()) ? unseen : due).add(entry);
            }
        }
        due.addAll(unseen.subList(0, Math.max(0, Math.min(room, unseen.size()))));
        return due;
    }

    public boolean hasUnseen() {
        return repertoire.moves().stream().anyMatch(entry -> recall.isNew(entry.id()));
    }

    /** The moves that were got right the last time. */
    public int known(List<Entry> moves) {
        return (int) moves.stream().filter(entry -> recall.wasRight(entry.id())).count();
    }

    /** The moves by Yellow's third disc, where its best defences part. Those before it belong to every branch. */
    public Map<Move, List<Entry>> branches() {
        Map<Move, List<Entry>> branches = new LinkedHashMap<>();
        for (Move parting : Replay.NEW.board().legalMoves().subList(0, Repertoire.MIDDLE + 1)) {
            branches.put(
                    parting,
                    repertoire.moves().stream()
                            .filter(entry -> isIn(parting, entry.moves()))
                            .toList());
        }
        return branches;
    }

    private static boolean isIn(Move branch, String moves) {
        return moves.length() < BRANCH_DISCS || branch(moves).equals(branch);
    }

    /** Named by the left one of a column and its mirror image. The moves must reach the parting. */
    public static Move branch(String moves) {
        Move parting = Move.drop(moves.charAt(BRANCH_DISCS - 1) - '1');
        return parting.column() > Repertoire.MIDDLE ? parting.mirror(Rules.CLASSIC) : parting;
    }

    /** A line of one branch, or of any: through the first move that is due, or else through any, mirrored or not by the dice. */
    public Drill drill(Optional<Move> branch, Dice dice) {
        List<Entry> moves = branch.map(branches()::get).orElseGet(repertoire::moves);
        Entry target = due().stream()
                .filter(moves::contains)
                .findFirst()
                .or(() ->
                        moves.stream().filter(entry -> recall.isDue(entry.id())).findFirst())
                .orElseGet(() -> dice.pick(moves));
        Replay line = target.game();
        for (List<Replay> next = onward(line, branch); !next.isEmpty(); next = onward(line, branch)) {
            line = next.stream().filter(this::isDueAt).findFirst().orElse(dice.pick(next));
        }
        line = dice.chance(50) ? line.mirror() : line;
        // One known move leads in, so that the position is recognised.
        return new Drill(line, line.first(Math.max(0, target.moves().length() - 2)), Optional.empty());
    }

    private List<Replay> onward(Replay line, Optional<Move> branch) {
        List<Replay> next = repertoire.continuations(line);
        branch.ifPresent(chosen -> next.removeIf(game -> !isIn(chosen, game.toString())));
        return next;
    }

    /** Whether the move is shown, and not asked for: it is new, or has just been missed. */
    public boolean shows(Drill drill) {
        return drill.awaitsPlayer() && (drill.tried().isPresent() || recall.isNew(idAt(drill.game())));
    }

    /** Plays or refuses a move, and notes which. */
    public Drill drop(Drill drill, Move column) {
        if (!drill.awaitsPlayer()) {
            return drill;
        }
        Drill next = drill.drop(column);
        if (next.tried().isPresent()) {
            recall.gotWrong(idAt(drill.game()));
        } else {
            recall.gotRight(idAt(drill.game()));
        }
        return next;
    }

    private boolean isDueAt(Replay game) {
        return repertoire.move(game.board()).isPresent() && recall.isDue(idAt(game));
    }

    private String idAt(Replay game) {
        return repertoire.find(game.board()).orElseThrow().id();
    }
}
