package fourinarow.web.page.widgets.board;

import fourinarow.engine.game.Column;
import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The keyboard: the seven columns are one Tab stop, and digits work anywhere on the screen that has the board. */
final class KeyInput {
    private final List<View> buttons;
    private final Consumer<Optional<Column>> aim;
    private final Consumer<Column> drop;
    private Column current = Column.D;

    KeyInput(Screen screen, List<View> buttons, Consumer<Optional<Column>> aim, Consumer<Column> drop) {
        this.buttons = buttons;
        this.aim = aim;
        this.drop = drop;
        screen.onKey(this::digit);
        for (Column column : Column.ALL) {
            View button = buttons.get(column.index());
            button.on("keydown", this::steer);
            // Firefox clicks a button when Space comes up, whatever was done when it went down.
            button.on("keyup", UiEvent::preventDefault);
            button.on("blur", event -> aim.accept(Optional.empty()));
            button.on("focus", event -> {
                makeCurrent(column);
                // A tap on a board focuses nothing, so the browser takes the next focus for the keyboard's.
                button.closest(":root:not([data-gesture=pointerup]) button:focus-visible")
                        .ifPresent(byKeyboard -> aim.accept(Optional.of(column)));
            });
        }
        makeCurrent(current);
    }

    /** The button that is the board's Tab stop. */
    View current() {
        return buttons.get(current.index());
    }

    private void makeCurrent(Column column) {
        current().set("tabindex", "-1");
        buttons.get(column.index()).set("tabindex", "0");
        current = column;
    }

    private void choose(int index) {
        makeCurrent(Column.ALL.get(Math.max(0, Math.min(Column.ALL.size() - 1, index))));
        current().focus();
        aim.accept(Optional.of(current));
    }

    private void steer(UiEvent event) {
        if (event.isShortcut()) {
            return;
        }
        switch (event.getKey()) {
            case "ArrowLeft" -> choose(current.index() - 1);
            case "ArrowRight" -> choose(current.index() + 1);
            case "Enter", " ", "ArrowDown" -> dropOnce(event, current);
            default -> {
                return;
            }
        }
        event.preventDefault();
        event.stopPropagation();
    }

    private void digit(UiEvent event) {

        for (Column column : Column.ALL) {
            // The code is for layouts such as AZERTY, whose digit keys type something else.
            if (Integer.toString(column.number()).equals(event.getKey())
                    || ("Digit" + column.number()).equals(event.getCode())) {
                event.preventDefault();
                dropOnce(event, column);
                return;
            }
        }
    }

    private void dropOnce(UiEvent event, Column column) {
        if (!event.isRepeat()) {
            // On a screen whose arrows step through a game, a digit must not hand them to the board.
            if (current().closest(".study").isEmpty()
                    || new View(event.getTarget()).closest(".board").isPresent()) {
                choose(column.index());
            }
            drop.accept(column);
        }
    }
}
