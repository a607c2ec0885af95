package fourinarow.play.course;

import fourinarow.engine.opponent.Dice;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.play.course.Syllabus.Entry;
import fourinarow.play.save.Recall;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Teaches a syllabus in its order, and brings each move back as {@link Recall} says. */
public record Trainer(Syllabus syllabus, Recall recall) {
    /** A day's handful. */
    private static final int NEW_A_DAY = 8;

    /** The moves that have been seen and are due again, and then today's new ones. */
    public List<Entry> due() {
        List<Entry> due = new ArrayList<>();
        List<Entry> unseen = new ArrayList<>();
        int room = NEW_A_DAY;
        for (Entry entry : syllabus.moves()) {
            room -= recall.wasBegunToday(entry.id()) ? 1 : 0;
            if (recall.isDue(entry.id())) {
                (recall.isNew(entry.id()) ? unseen : due).add(entry);
            }
        }
        due.addAll(unseen.subList(0, Math.max(0, Math.min(room, unseen.size()))));
        return due;
    }

    public boolean hasUnseen() {
        return syllabus.moves().stream().anyMatch(entry -> recall.isNew(entry.id()));
    }

    /** The moves that were got right the last time. */
    public int known(List<Entry> moves) {
        return (int) moves.stream().filter(entry -> recall.wasRight(entry.id())).count();
    }

    /** A line among those whose moves are {@code wanted}: through the first move that is due, or else through any. */
    public Drill drill(Predicate<String> wanted, Dice dice) {
        List<Entry> moves = syllabus.moves().stream()
                .filter(entry -> wanted.test(entry.moves()))
                .toList();
        Replay target = due().stream()
                .filter(entry -> wanted.test(entry.moves()))
                .findFirst()
                .or(() ->
                        moves.stream().filter(entry -> recall.isDue(entry.id())).findFirst())
                .orElseGet(() -> dice.pick(moves))
                .game();
        Replay line = target;
        for (List<Replay> next = onward(line, wanted); !next.isEmpty(); next = onward(line, wanted)) {
            line = next.stream().filter(this::isDueAt).findFirst().orElse(dice.pick(next));
        }
        return new Drill(syllabus.side(), line, syllabus.leadIn(target), Optional.empty());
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
        Optional<Drill> right = column.equals(drill.wanted()) ? Optional.of(drill) : syllabus.allowing(drill, column);
        if (right.isPresent()) {
            recall.gotRight(idAt(drill.game()));
        } else if (!drill.isMirroredBy(column)) {
            recall.gotWrong(idAt(drill.game()));
        }
        return right.map(Drill::advance)
                .orElse(new Drill(drill.side(), drill.line(), drill.game(), Optional.of(column)));
    }

    private List<Replay> onward(Replay line, Predicate<String> wanted) {
        return syllabus.continuations(line).stream()
                .filter(game -> wanted.test(game.toString()))
                .toList();
    }

    private boolean isDueAt(Replay game) {
        return syllabus.find(game)
                .filter(entry -> entry.column().isPresent() && recall.isDue(entry.id()))
                .isPresent();
    }

    private String idAt(Replay game) {
        return syllabus.find(game).orElseThrow().id();
    }
}
