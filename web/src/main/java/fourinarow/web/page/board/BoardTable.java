package fourinarow.web.page.board;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Column;
import fourinarow.engine.game.Position;
import fourinarow.play.words.BoardWords;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.frame.Screen;
import java.util.ArrayList;
import java.util.List;

/** The board as a table, for screen readers. Nobody sees it, so it is written after what can be seen. */
final class BoardTable {
    private final Screen screen;
    private final View host;
    private final Runnable write = this::write;
    private final List<View> cells = new ArrayList<>();
    private Position written = Position.EMPTY;
    private Position wanted = Position.EMPTY;

    BoardTable(Screen screen, View host) {
        this.screen = screen;
        this.host = host;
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
    }
}
