package fourinarow.web.page.widgets.board;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.play.board.BoardWords;
import fourinarow.web.page.dom.View;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The board for screen readers: a table, and the names of the columns. */
final class SpokenBoard {
    private final List<View> buttons;
    private final List<View> cells;
    private Optional<Position> written = Optional.empty();

    SpokenBoard(View host, List<View> buttons) {
        this.buttons = buttons;
        cells = host.add(View.create("board-table")).all("td");
    }

    void show(Position position) {
        Set<Column> changed = new HashSet<>();
        for (Cell cell : Cell.ALL) {
            if (written.isEmpty() || !written.get().at(cell).equals(position.at(cell))) {
                int index = (Cell.ROWS - cell.row()) * Column.ALL.size()
                        + cell.column().index();
                cells.get(index).text(BoardWords.cell(position, cell));
                changed.add(cell.column());
            }
        }
        changed.forEach(column -> buttons.get(column.index()).set("aria-label", BoardWords.column(position, column)));
        written = Optional.of(position);
    }
}
