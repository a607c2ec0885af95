package fourinarow.web.page.widgets.board;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Rules;
import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** All that plays on a board of one size, and reads it out. */
final class Controls {
    private final View root;
    private final List<View> buttons = new ArrayList<>();
    private final SpokenBoard spoken;
    private final KeyInput keys;
    private final Optional<Handles> handles;

    Controls(Screen screen, View board, Rules rules, Consumer<Optional<Move>> aim, Consumer<Move> play) {
        root = board.add(View.create("board-controls"));
        View toolbar = root.part("columns");
        while (buttons.size() < rules.width()) {
            buttons.add(toolbar.add(View.create("column")));
        }
        handles =
                Optional.of(rules).filter(Rules::popOut).map(popOut -> new Handles(screen, root, rules.width(), play));
        spoken = new SpokenBoard(root, rules, buttons);
        new PointerInput(toolbar, buttons, aim, play);
        // Beside handles that point down, the down arrow must not drop a disc.
        handles.ifPresent(shown -> buttons.forEach(button -> button.on("keydown", key -> {
            if (key.getKey().equals("ArrowDown") && !key.isShortcut()) {
                key.preventDefault();
                if (!key.isRepeat()) {
                    pop();
                }
            }
        })));
        keys = new KeyInput(
                buttons,
                column -> {
                    handles.ifPresent(Handles::disarm);
                    aim.accept(column);
                },
                play);
        screen.root().flag("data-pops", rules.popOut());
    }

    /** {@code open} says whether a person may move. */
    void show(Board position, boolean open) {
        spoken.show(position);
        handles.ifPresent(shown -> shown.show(position, open));
    }

    void enableColumns(boolean enabled) {
        buttons.forEach(button -> button.enable(enabled));
    }

    /** For a key that was pressed anywhere on the screen. P is for the handle of the column that has the focus. */
    void hear(UiEvent key) {
        keys.digit(key);
        if ((key.getKey().equals("p")
                        || key.getKey().equals("P")
                        || key.getCode().equals("KeyP"))
                && !key.isRepeat()) {
            pop();
        }
    }

    private void pop() {
        handles.ifPresent(shown -> shown.press(Move.pop(keys.column())));
    }

    View tabStop() {
        return keys.current();
    }

    void remove() {
        root.remove();
    }
}
