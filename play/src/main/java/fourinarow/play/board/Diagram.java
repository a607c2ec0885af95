package fourinarow.play.board;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.WinningLine;
import fourinarow.play.Slugs;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/**
 * A scene as the help text and the lessons write it: the moves, and then what is drawn on them.
 *
 * <pre>
 * 4455+36          the discs after the plus fall in turn; "start" is the empty board
 * c1:best          a mark, which may have a label: f1:red-threat:parity, g2:look:3
 * b1-e1            a line; b1-e1:red is a band in that colour
 * dim              the discs that nothing points at fade
 * </pre>
 */
public final class Diagram {
    private Diagram() {}

    public static Scene read(String text) {
        StringTokenizer words = new StringTokenizer(text);
        String moves = words.nextToken().replace("start", "");
        int falling = moves.contains("+") ? moves.length() - moves.indexOf('+') - 1 : 0;
        Scene played = Scene.of(Replay.of(moves.replace("+", "")));
        List<Mark> marks = new ArrayList<>(played.marks());
        List<WinningLine> lines = new ArrayList<>(played.lines());
        List<Scene.Band> bands = new ArrayList<>();
        boolean dims = false;
        while (words.hasMoreTokens()) {
            StringTokenizer parts = new StringTokenizer(words.nextToken(), ":");
            String place = parts.nextToken();
            if (place.equals("dim")) {
                dims = true;
            } else if (place.length() == 2) {
                marks.add(mark(cell(place), parts));
            } else if (parts.hasMoreTokens()) {
                bands.add(new Scene.Band(
                        Slugs.find(parts.nextToken(), Side.values()).orElseThrow(), line(place)));
            } else {
                lines.add(line(place));
            }
        }
        return new Scene(played.game(), marks, lines, bands, dims, falling);
    }

    private static Mark mark(Hole cell, StringTokenizer parts) {
        Mark.Kind kind = Slugs.find(parts.nextToken(), Mark.Kind.values()).orElseThrow();
        if (!parts.hasMoreTokens()) {
            return new Mark(cell, kind);
        }
        String label = parts.nextToken();
        return new Mark(
                cell, kind, label.equals("parity") ? BoardWords.parity(cell) : Message.number(Integer.parseInt(label)));
    }

    private static WinningLine line(String ends) {
        List<Hole> cells = new ArrayList<>(List.of(cell(ends)));
        Hole last = cell(ends.substring(3));
        for (Hole cell = cells.get(0); !cell.equals(last); cells.add(cell)) {
            cell = new Hole(
                    cell.column() + Integer.signum(last.column() - cell.column()),
                    cell.row() + Integer.signum(last.row() - cell.row()));
        }
        return new WinningLine(cells);
    }

    private static Hole cell(String name) {
        return new Hole(name.charAt(0) - 'a', name.charAt(1) - '1');
    }
}
