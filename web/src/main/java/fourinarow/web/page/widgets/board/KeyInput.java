package fourinarow.web.page.widgets.board;

import fourinarow.engine.rules.Move;
import fourinarow.web.page.dom.UiEvent;
import fourinarow.web.page.dom.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The keyboard: the columns are one Tab stop, and digits work anywhere on the screen that has the board. */
final class KeyInput {
    private final List<View> buttons;
    private final Consumer<Optional<Move>> aim;
    private final Consumer<Move> drop;
    private Move current;

    KeyInput(List<View> buttons, Consumer<Optional<Move>> aim, Consumer<Move> drop) {
        this.buttons = buttons;
        this.aim = aim;
        this.drop = drop;
        current = Move.drop((buttons.size() - 1) / 2);
        for (View button : buttons) {
            Move column = Move.drop(buttons.indexOf(button));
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
        return buttons.get(current.column());
    }

    /** From 0. */
    int column() {
        return current.column();
    }

    private void makeCurrent(Move column) {
        current().set("tabindex", "-1");
        buttons.get(column.column()).set("tabindex", "0");
        current = column;
    }

    private void choose(int index) {
        makeCurrent(Move.drop(Math.max(0, Math.min(buttons.size() - 1, index))));
        current().focus();
        aim.accept(Optional.of(current));
    }

    private void steer(UiEvent event) {
        if (event.isShortcut() || event.isDefaultPrevented()) {
            return;
        }
        switch (event.getKey()) {
            case "ArrowLeft" -> choose(current.column() - 1);
            case "ArrowRight" -> choose(current.column() + 1);
            case "Enter", " ", "ArrowDown" -> dropOnce(event, current);
            default -> {
                return;
            }
        }
        event.preventDefault();
        event.stopPropagation();
    }

    /** For a key that was pressed anywhere on the screen. */
    void digit(UiEvent event) {
        for (int index = 0; index < buttons.size(); index++) {
            Move column = Move.drop(index);
            // The code is for layouts such as AZERTY, whose digit keys type something else. With Shift it is a sign,
            // such as !.
            if (Integer.toString(column.number()).equals(event.getKey())
                    || (("Digit" + column.number()).equals(event.getCode()) && !event.isShifted())) {
                event.preventDefault();
                dropOnce(event, column);
                return;
            }
        }
    }

    private void dropOnce(UiEvent event, Move column) {
        if (!event.isRepeat()) {
            // On a screen whose arrows step through a game, a digit must not hand them to the board.
            if (current().closest(".study").isEmpty()
                    || new View(event.getTarget()).closest(".board").isPresent()) {
                choose(column.column());
            }
            drop.accept(column);
        }
    }
}
