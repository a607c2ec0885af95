package fourinarow.web.page.widgets;

import fourinarow.engine.rules.Replay;
import fourinarow.play.board.Scene;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.widgets.board.BoardView;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** A list of games, each with a small board. It is made again only when they change. */
public final class BoardList<T> {
    private final View root;
    private final String template;
    private final Function<T, Replay> game;
    private final BiConsumer<View, T> fill;
    private List<T> shown = List.of();

    /** {@code fill} gives each entry a {@code data-game}, by which the focus finds it again. */
    public BoardList(View root, String template, Function<T, Replay> game, BiConsumer<View, T> fill) {
        this.root = root;
        this.template = template;
        this.game = game;
        this.fill = fill;
    }

    public void show(List<T> items) {
        root.show(!items.isEmpty());
        if (items.equals(shown)) {
            return;
        }
        shown = items;
        // News from the server must not take the keyboard's place in the list away.
        List<View> focused = root.all("[data-game]:focus-within");
        root.clear();
        for (T item : items) {
            View entry = root.add(View.create(template));
            new BoardView(entry.part("diagram")).show(Scene.of(game.apply(item)));
            fill.accept(entry, item);
            if (!focused.isEmpty() && focused.get(0).get("data-game").equals(entry.get("data-game"))) {
                entry.find("a, button").focus();
            }
        }
    }
}
