package fourinarow.web.page.widgets.board;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Position;
import fourinarow.engine.game.Side;
import fourinarow.play.board.Scene;
import fourinarow.web.page.dom.View;
import java.util.HashMap;
import java.util.List;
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
        Position was = before.orElse(Game.NEW).position();
        shown = Optional.of(scene);

        for (Cell cell : Cell.ALL) {
            if (!was.at(cell).equals(game.position().at(cell))) {
                replace(cell, game.position().at(cell));
            }
        }
        Optional<Cell> latest = game.latest();
        List<Cell> winners = scene.winners();
        discs.forEach((cell, disc) -> disc.flag("data-latest", latest.equals(Optional.of(cell)))
                .flag("data-winning", winners.contains(cell)));

        // Only where it is used: a change restyles everything below.
        int landing = falling.map(BoardView::fallMillis).orElse(0);
        falling.map(discs::get)
                .ifPresent(disc -> disc.style("--landing", landing).flag("data-falling", true));

        Signs.draw(root.part("signs").style("--landing", landing), scene);
        return falling;
    }

    /** Shows an earlier game's discs falling out of the frame. They are no part of the scene. */
    void letFall(Game game) {
        for (Cell cell : Cell.ALL) {
            game.position().at(cell).ifPresent(side -> {
                View disc = root.part("discs")
                        .add(place(View.create("spent-disc"), cell).set("data-side", side));
                disc.on("animationend", event -> disc.remove());
            });
        }
    }

    /** How long a disc takes to land: free fall from just above the board. */
    static int fallMillis(Cell cell) {
        return (int) (135 * Math.sqrt(Cell.ROWS + 1 - cell.row()));
    }

    private void replace(Cell cell, Optional<Side> side) {
        Optional.ofNullable(discs.remove(cell)).ifPresent(View::remove);
        if (side.isPresent()) {
            View disc = place(View.create("disc"), cell).set("data-side", side.get());
            discs.put(cell, root.part("discs").add(disc));
        }
    }

    static View place(View piece, Cell cell) {
        return piece.set("data-cell", cell.toString())
                .style("--x", cell.column().index())
                .style("--y", Cell.ROWS - cell.row());
    }
}
