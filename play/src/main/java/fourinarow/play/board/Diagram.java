package fourinarow.play.board;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Game;
import fourinarow.play.Slugs;
import fourinarow.play.messages.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** A scene as the help text writes it: moves, then marks, as in {@code 4455 c1:best f1:red-threat:parity}. */
public final class Diagram {
    private Diagram() {}

    public static Scene read(String text) {
        StringTokenizer words = new StringTokenizer(text);
        Game game = Game.of(words.nextToken());
        List<Mark> marks = new ArrayList<>();
        while (words.hasMoreTokens()) {
            marks.add(mark(new StringTokenizer(words.nextToken(), ":")));
        }
        return Scene.of(game).with(marks);
    }

    private static Mark mark(StringTokenizer parts) {
        String name = parts.nextToken();
        Cell cell = new Cell(Column.ALL.get(name.charAt(0) - 'a'), name.charAt(1) - '0');
        Mark.Kind kind = Slugs.find(parts.nextToken(), Mark.Kind.values()).orElseThrow();
        if (!parts.hasMoreTokens()) {
            return new Mark(cell, kind);
        }
        String label = parts.nextToken();
        return new Mark(
                cell, kind, label.equals("parity") ? BoardWords.parity(cell) : Message.number(Integer.parseInt(label)));
    }
}
