package fourinarow.web.page.widgets.board;

import fourinarow.engine.game.Cell;
import fourinarow.engine.game.Game;
import fourinarow.engine.game.Side;
import fourinarow.play.board.Scene;
import fourinarow.web.page.dom.View;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Draws a scene, by patching the discs that are already there. How anything looks or moves is up to the stylesheet. */
public final class BoardView {
    /** Between discs that fall in turn. */
    static final int TURN_MILLIS = 400;

    private final View root;
    private final Map<Cell, View> discs = new HashMap<>();
    private Optional<Scene> shown = Optional.empty();

    public BoardView(View host) {
        root = host.add(View.create("board"));
    }

    View root() {
        return root;
    }

    /** Returns the last disc that falls, if the scene is one move on from the last or has discs fall. */
    public Optional<Cell> show(Scene scene) {
        if (shown.equals(Optional.of(scene))) {
            return Optional.empty();
        }
        Game game = scene.game();
        Optional<Scene> before = shown;
        Game old = before.map(Scene::game).orElse(Game.NEW);
        boolean oneMore = before.isPresent() && game.length() == old.length() + 1 && game.startsWith(old);
        int falling = Math.max(scene.falling(), oneMore ? 1 : 0);
        shown = Optional.of(scene);
        for (Cell cell : Cell.ALL) {
            if (!old.position().at(cell).equals(game.position().at(cell))) {
                replace(cell, game.position().at(cell));
            }
        }
        int landing = dropInTurn(game, falling);
        Optional<Cell> latest = game.latest();
        List<Cell> winners = scene.winners();
        List<Cell> lit = scene.lit();
        discs.forEach((cell, disc) -> disc.flag("data-latest", latest.equals(Optional.of(cell)))
                .flag("data-winning", winners.contains(cell))
                .flag("data-dim", scene.dims() && !lit.contains(cell)));
        Signs.draw(root, scene, before.map(Scene::marks).orElse(List.of()), landing);
        return latest.filter(cell -> falling > 0);
    }

    /** Returns when the last of a game's latest discs lands. */
    private int dropInTurn(Game game, int latest) {
        int landing = 0;
        for (int turn = 0; turn < latest; turn++) {
            int number = game.length() - latest + turn + 1;
            Cell cell = game.first(number).latest().orElseThrow();
            replace(cell, game.position().at(cell));
            // Only where it is used: a change restyles everything below.
            Objects.requireNonNull(discs.get(cell))
                    .style("--landing", fallMillis(cell))
                    .style("--wait", turn * TURN_MILLIS)
                    .flag("data-falling", true);
            landing = turn * TURN_MILLIS + fallMillis(cell);
        }
        return landing;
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
