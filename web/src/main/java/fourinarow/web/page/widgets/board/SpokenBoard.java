package fourinarow.web.page.widgets.board;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Rules;
import fourinarow.play.board.BoardWords;
import fourinarow.web.page.dom.View;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The board for screen readers: a table, and the names of the columns. */
final class SpokenBoard {
    private final List<View> buttons;
    private final Map<Hole, View> cells = new HashMap<>();
    private Optional<Board> written = Optional.empty();

    SpokenBoard(View host, Rules rules, List<View> buttons) {
        this.buttons = buttons;
        View body = host.add(View.create("board-table")).find("tbody");
        for (int column = 0; column < rules.width(); column++) {
            body.find("tr").add(View.create("column-heading")).text(Integer.toString(column + 1));
        }
        for (int row = rules.height() - 1; row >= 0; row--) {
            View line = body.add(View.create("board-row"));
            line.find("th").text(Integer.toString(row + 1));
            for (int column = 0; column < rules.width(); column++) {
                cells.put(new Hole(column, row), line.add(View.create("board-cell")));
            }
        }
    }

    void show(Board position) {
        Set<Integer> changed = new HashSet<>();
        cells.forEach((cell, view) -> {
            if (written.isEmpty() || !written.get().at(cell).equals(position.at(cell))) {
                view.text(BoardWords.cell(position, cell));
                changed.add(cell.column());
            }
        });
        changed.forEach(column -> buttons.get(column).set("aria-label", BoardWords.column(position, column)));
        written = Optional.of(position);
    }
}
