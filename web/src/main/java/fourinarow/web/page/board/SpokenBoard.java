package fourinarow.web.page.board;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.play.board.BoardWords;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Screen;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The board for screen readers: a table, and the names of the columns. Nobody sees them, so they are written last. */
final class SpokenBoard {
    private final Screen screen;
    private final View host;
    private final List<View> buttons;
    private final Runnable write = this::write;
    private final List<View> cells = new ArrayList<>();
    private Position written = Position.EMPTY;
    private Position wanted = Position.EMPTY;

    SpokenBoard(Screen screen, View host, List<View> buttons) {
        this.screen = screen;
        this.host = host;
        this.buttons = buttons;
    }

    void show(Position position) {
        wanted = position;
        screen.soon(write);
    }

    private void write() {
        List<Cell> stale = cells.isEmpty() ? Cell.ALL : BoardView.changed(written, wanted);
        if (cells.isEmpty()) {
            cells.addAll(host.add(View.create("board-table")).all("td"));
        }
        written = wanted;
        for (Cell cell : stale) {
            int index =
                    (Cell.ROWS - cell.row()) * Column.ALL.size() + cell.column().index();
            cells.get(index).text(BoardWords.cell(written, cell));
        }
        Set<Column> columns = new HashSet<>();
        stale.forEach(cell -> columns.add(cell.column()));
        columns.forEach(column -> buttons.get(column.index()).set("aria-label", BoardWords.column(written, column)));
    }
}
