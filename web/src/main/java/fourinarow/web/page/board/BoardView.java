package fourinarow.web.page.board;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Line;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.save.Names;
import fourinarow.web.page.dom.View;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Draws a scene, by patching the discs that are already there. How anything looks or moves is up to the stylesheet. */
public final class BoardView {
    private final View root;
    private final Map<Cell, View> discs = new HashMap<>();
    private Optional<Scene> shown = Optional.empty();

    public BoardView(View host) {
        root = host.add(View.create("board"));
    }

    View root() {
        return root;
    }

    /** Returns the disc that falls, if the scene is one move on from the last. */
    public Optional<Cell> show(Scene scene) {
        if (shown.equals(Optional.of(scene))) {
            return Optional.empty();
        }
        Game game = scene.game();
        Optional<Game> before = shown.map(Scene::game);
        boolean oneMore = before.filter(old -> game.length() == old.length() + 1 && game.startsWith(old))
                .isPresent();
        Optional<Cell> falling = oneMore ? game.latest() : Optional.empty();
        shown = Optional.of(scene);

        // Only where it is used: a change restyles every disc below.
        int landing = falling.map(BoardView::fallMillis).orElse(0);
        root.part("signs").style("--landing", landing);
        if (game.position().isOver()) {
            root.part("discs").style("--landing", landing);
        }
        for (Cell cell : Cell.ALL) {
            patch(cell, scene);
        }
        falling.map(discs::get)
                .ifPresent(
                        disc -> disc.style("--fall", fallMillis(falling.get())).flag("data-falling", true));
        drawSigns(scene);
        return falling;
    }

    /** How long a disc takes to land: free fall from just above the board. */
    static int fallMillis(Cell cell) {
        return (int) (135 * Math.sqrt(Cell.ROWS + 1 - cell.row()));
    }

    private void patch(Cell cell, Scene scene) {
        Position position = scene.game().position();
        Optional<Side> side = position.at(cell);
        View disc = discs.get(cell);
        if (side.isEmpty()) {
            if (disc != null) {
                discs.remove(cell);
                disc.remove();
            }
            return;
        }
        if (disc == null) {
            disc = place(root.part("discs").add(View.create("disc")), cell);
            discs.put(cell, disc);
        }
        disc.set("data-side", Names.of(side.get()))
                .flag("data-latest", scene.game().latest().equals(Optional.of(cell)))
                .flag("data-dim", scene.dims(cell));
    }

    private void drawSigns(Scene scene) {
        View signs = root.part("signs").clear();
        signs.flag("data-planned", !scene.game().position().isOver());
        for (Line line : scene.lines()) {
            String ends = "M" + centre(line.first()) + "L" + centre(line.last());
            signs.add(View.create("line")).all("path").forEach(path -> path.set("d", ends));
        }
        for (Mark mark : scene.marks()) {
            View sign = place(signs.add(View.create("mark")), mark.cell()).set("data-mark", Names.of(mark.kind()));
            sign.find("use").set("href", "#mark-" + Names.of(mark.kind()));
            sign.find("text").text(mark.label());
        }
    }

    static View place(View piece, Cell cell) {
        return piece.set("data-cell", cell.toString())
                .style("--x", cell.column().index())
                .style("--y", Cell.ROWS - cell.row());
    }

    private static String centre(Cell cell) {
        return (100 * cell.column().index() + 50) + " " + (100 * (Cell.ROWS - cell.row()) + 50);
    }
}
