package fourinarow.play.study;

import fourinarow.engine.rules.Hole;
import java.util.ArrayList;
import java.util.List;

/** All that is written about a move. Space around a note is not kept. */
public record Remark(Sign sign, String note, List<Hole> marks) {
    public static final Remark NONE = new Remark(Sign.NONE, "", List.of());

    public Remark {
        note = note.replace("\r\n", "\n").replace('\r', '\n').trim();
    }

    public Remark withSign(Sign other) {
        return new Remark(other, note, marks);
    }

    public Remark withNote(String other) {
        return new Remark(sign, other, marks);
    }

    /** Marks a cell, or takes its mark away. */
    public Remark toggle(Hole cell) {
        List<Hole> others = new ArrayList<>(marks);
        if (!others.remove(cell)) {
            others.add(cell);
        }
        return new Remark(sign, note, others);
    }

    /** Both notes and all marks. Of two signs, this one's stays. */
    public Remark and(Remark other) {
        List<Hole> all = new ArrayList<>(marks);
        other.marks.stream().filter(cell -> !marks.contains(cell)).forEach(all::add);
        String both =
                note.contains(other.note) ? note : other.note.contains(note) ? other.note : note + "\n" + other.note;
        return new Remark(sign == Sign.NONE ? other.sign : sign, both, all);
    }
}
