package fourinarow.web.page.widgets.board;

import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Rules;
import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A button on each cell of a screen's board, for what is placed and not dropped. The arrows move among them. */
public final class CellGrid {
    private final View root;
    private final Rules rules;
    private final Map<Hole, View> buttons = new HashMap<>();
    private Hole current = new Hole(0, 0);

    public CellGrid(Screen screen, Rules rules, Consumer<Hole> pressed) {
        this.rules = rules;
        root = screen.root().find(".board").add(View.create("cells"));
        for (Hole cell : rules.holes()) {
            View button = root.add(BoardView.place(View.create("cell"), cell));
            button.onPress(() -> {
                makeCurrent(cell);
                pressed.accept(cell);
            });
            buttons.put(cell, button);
        }
        root.on("keydown", this::steer);
        makeCurrent(current);
    }

    public void draw(BiConsumer<Hole, View> each) {
        buttons.forEach(each);
    }

    /** The board is at the top of its screen, which may have been scrolled to reach a button. */
    public void focus() {
        View.byId("main").element().setScrollTop(0);
        makeCurrent(current).focus();
    }

    public void remove() {
        root.remove();
    }

    private void steer(UiEvent event) {
        int right = event.getKey().equals("ArrowRight") ? 1 : event.getKey().equals("ArrowLeft") ? -1 : 0;
        int up = event.getKey().equals("ArrowUp") ? 1 : event.getKey().equals("ArrowDown") ? -1 : 0;
        if ((right != 0 || up != 0) && !event.isShortcut()) {
            event.preventDefault();
            makeCurrent(new Hole(
                            Math.max(0, Math.min(rules.width() - 1, current.column() + right)),
                            Math.max(0, Math.min(rules.height() - 1, current.row() + up))))
                    .focus();
        }
    }

    private View makeCurrent(Hole cell) {
        Objects.requireNonNull(buttons.get(current)).set("tabindex", "-1");
        current = cell;
        return Objects.requireNonNull(buttons.get(cell)).set("tabindex", "0");
    }
}
