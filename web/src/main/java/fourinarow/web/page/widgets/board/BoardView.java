package fourinarow.web.page.widgets.board;

import fourinarow.engine.game.Side;
import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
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

    private static final int SINK_MILLIS = 350;

    private final View root;
    private final Map<Hole, View> discs = new HashMap<>();
    private Optional<Scene> shown = Optional.empty();
    private Rules rules = Rules.CLASSIC;

    public BoardView(View host) {
        root = host.add(View.create("board"));
    }

    View root() {
        return root;
    }

    /** Returns when the last disc lands, if the scene is one move on from the last or has discs fall. */
    public Optional<Integer> show(Scene scene) {
        if (shown.equals(Optional.of(scene))) {
            return Optional.empty();
        }
        Replay game = scene.game();
        if (!game.rules().equals(rules)) {
            reshape(game.rules());
        }
        Optional<Scene> before = shown;
        Replay old = before.map(Scene::game).orElse(Replay.start(rules));
        boolean oneMore = before.isPresent() && game.length() == old.length() + 1 && game.startsWith(old);
        Optional<Hole> latest = game.latest();
        int falling = Math.max(scene.falling(), oneMore && latest.isPresent() ? 1 : 0);
        shown = Optional.of(scene);
        for (Hole cell : rules.holes()) {
            if (!old.board().at(cell).equals(game.board().at(cell))) {
                replace(cell, game.board().at(cell));
            }
        }
        Optional<Move> pop = game.lastMove().filter(move -> oneMore && move.isPop());
        int landing = pop.isPresent() ? sink(game, pop.get().column()) : dropInTurn(game, falling);
        List<Hole> winners = scene.winners();
        List<Hole> lit = scene.lit();
        discs.forEach((cell, disc) -> disc.flag("data-latest", latest.equals(Optional.of(cell)))
                .flag("data-winning", winners.contains(cell))
                .flag("data-dim", scene.dims() && !lit.contains(cell)));
        Signs.draw(root, scene, before.map(Scene::marks).orElse(List.of()), landing);
        return pop.isPresent()
                ? Optional.of(landing)
                : latest.filter(cell -> falling > 0).map(this::fallMillis);
    }

    private void reshape(Rules other) {
        rules = other;
        shown = Optional.empty();
        discs.clear();
        root.part("discs").clear();
        Frame.shape(root, rules);
    }

    /** Lets the popped disc fall out, and the column down after it. Returns when that lands. */
    private int sink(Replay game, int column) {
        spill(new Hole(column, 0), game.board().toMove().other()).flag("data-popped", true);
        for (int row = 0; row < game.board().height(column); row++) {
            Hole cell = new Hole(column, row);
            replace(cell, game.board().at(cell));
            Objects.requireNonNull(discs.get(cell)).flag("data-sinking", true);
        }
        return SINK_MILLIS;
    }

    /** Returns when the last of a game's latest discs lands. */
    private int dropInTurn(Replay game, int latest) {
        int landing = 0;
        for (int turn = 0; turn < latest; turn++) {
            int number = game.length() - latest + turn + 1;
            Hole cell = game.first(number).latest().orElseThrow();
            replace(cell, game.board().at(cell));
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
    void letFall(Replay game) {
        for (Hole cell : game.rules().holes()) {
            game.board().at(cell).ifPresent(side -> spill(cell, side));
        }
    }

    private View spill(Hole cell, Side side) {
        View disc =
                root.part("discs").add(place(View.create("spent-disc"), cell).set("data-side", side));
        disc.on("animationend", event -> disc.remove());
        return disc;
    }

    /** How long a disc takes to land: free fall from just above the board. */
    private int fallMillis(Hole cell) {
        return (int) (135 * Math.sqrt(rules.height() - cell.row()));
    }

    private void replace(Hole cell, Optional<Side> side) {
        Optional.ofNullable(discs.remove(cell)).ifPresent(View::remove);
        if (side.isPresent()) {
            View disc = place(View.create("disc"), cell).set("data-side", side.get());
            discs.put(cell, root.part("discs").add(disc));
        }
    }

    static View place(View piece, Hole cell) {
        return piece.set("data-cell", cell.toString())
                .style("--x", cell.column())
                .style("--row", cell.rowNumber());
    }
}
