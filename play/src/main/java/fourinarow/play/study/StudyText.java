package fourinarow.play.study;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.SetUp;
import fourinarow.play.Slugs;
import java.util.ArrayList;
import java.util.List;

/** Prints a study in the manner of PGN, as {@code 1. d1 d2 {a note} (1... c1 2. d2) 2. d3}. {@link StudyReader} reads it back. */
public final class StudyText {
    static final String NAME = "Event";
    static final String RULES = "Rules";
    static final String BOARD = "Board";
    static final String TURN = "Turn";
    /** Opens a note's list of marked cells, as chess programs write it. */
    static final String MARKS = "[%csl ";

    private final StringBuilder text = new StringBuilder();

    private StudyText() {}

    public static String of(Study study) {
        StudyText printer = new StudyText();
        Board board = study.root().game().board();
        printer.heading(NAME, study.name(), !study.name().isEmpty());
        printer.heading(RULES, board.rules().toString(), !board.rules().isClassic());
        printer.heading(BOARD, Placing.rows(SetUp.of(board)), !study.start().isEmpty());
        printer.heading(
                TURN,
                Slugs.of(board.toMove()),
                !study.start().isEmpty() && board.rules().popOut());
        study.headings().forEach(heading -> printer.heading(heading.name(), heading.value(), true));
        printer.text.append('\n');
        printer.remark(study.root().remark());
        printer.line(study.root().next(), true);
        return printer.text.toString().trim();
    }

    /** "3." before a move of Red's, and "3..." before one of Yellow's. */
    public static String number(int move) {
        return (move + 1) / 2 + (move % 2 == 1 ? "." : "...");
    }

    /** A game's last move: the cell of a drop, or else {@code p3} or {@code =}. */
    public static String move(Replay game) {
        return game.latest()
                .map(cell -> cell.toString())
                .orElseGet(() -> game.lastMove().orElseThrow().toString());
    }

    /** A note as it stands between its braces. */
    public static String escaped(String note) {
        return note.replace("\\", "\\\\").replace("}", "\\}").replace("[%", "\\[%");
    }

    private void heading(String name, String value, boolean wanted) {
        if (wanted) {
            String quoted = value.replace("\\", "\\\\").replace("\"", "\\\"");
            text.append('[').append(name).append(" \"").append(quoted).append("\"]\n");
        }
    }

    /** The main one of some moves, the others in brackets, and then what follows the main one. */
    private void line(List<Branch> moves, boolean interrupted) {
        if (moves.isEmpty()) {
            return;
        }
        Branch main = moves.get(0);
        if (interrupted || main.game().length() % 2 == 1) {
            word(number(main.game().length()));
        }
        word(move(main.game()));
        text.append(main.remark().sign().text());
        boolean remarked = remark(main.remark());
        for (Branch other : moves.subList(1, moves.size())) {
            word("(");
            line(List.of(other), true);
            text.append(')');
        }
        line(main.next(), remarked || moves.size() > 1);
    }

    /** Returns whether there was any. */
    private boolean remark(Remark remark) {
        if (remark.note().isEmpty() && remark.marks().isEmpty()) {
            return false;
        }
        List<String> cells = new ArrayList<>();
        remark.marks().forEach(cell -> cells.add("G" + cell));
        word("{" + ((cells.isEmpty() ? "" : MARKS + String.join(",", cells) + "] ") + escaped(remark.note())).trim()
                + "}");
        return true;
    }

    private void word(String word) {
        char last = text.charAt(text.length() - 1);
        text.append(last == '(' || last == '\n' ? "" : " ").append(word);
    }
}
