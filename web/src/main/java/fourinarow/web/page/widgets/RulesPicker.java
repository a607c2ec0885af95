package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Hole;
import fourinarow.engine.rules.Move;
import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.Rules;
import fourinarow.play.Slugs;
import fourinarow.play.board.Mark;
import fourinarow.play.board.Scene;
import fourinarow.play.game.Preset;
import fourinarow.play.game.RulesWords;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.board.BoardView;
import java.util.List;
import java.util.function.Consumer;

/** A button that names a game, and opens the choice of all: the presets, or a board of the player's own. */
public final class RulesPicker {
    private final Screen screen;
    private final View button;
    private final Consumer<Rules> changed;
    private Rules rules;

    public RulesPicker(Screen screen, Rules first, Consumer<Rules> changed) {
        this.screen = screen;
        this.changed = changed;
        rules = first;
        button = screen.part("rules");
        button.onPress(this::open);
        label();
    }

    public Rules rules() {
        return rules;
    }

    private void label() {
        Message name = RulesWords.name(rules);
        button.set("aria-label", say("rules.button").with("name", name));
        button.find("span").text(Preset.of(rules).isPresent() ? name : RulesWords.size(rules));
    }

    private void open() {
        Dialog dialog = screen.dialog("rules");
        for (Preset preset : Preset.values()) {
            View card = dialog.part("presets").add(View.create("preset"));
            card.find("input").set("value", Slugs.of(preset)).on("change", event -> choose(dialog, preset.rules()));
            card.part("name").text(RulesWords.name(preset.rules()));
            card.part("about").text(preset.rules().popOut() ? say("rules.pop-short") : RulesWords.size(preset.rules()));
            new BoardView(card.part("diagram")).show(sample(preset.rules()));
        }
        dialog.part("own").on("input", event -> choose(dialog, own(dialog)));
        draw(dialog);
    }

    /** A line that does not fit is made shorter. */
    private static Rules own(Dialog dialog) {
        int columns = Integer.parseInt(dialog.part("columns").value());
        int rows = Integer.parseInt(dialog.part("rows").value());
        int line = Math.min(Integer.parseInt(dialog.part("line").value()), Math.max(columns, rows));
        return new Rules(columns, rows, line, dialog.part("pop").isChecked());
    }

    private void choose(Dialog dialog, Rules chosen) {
        rules = chosen;
        label();
        draw(dialog);
        changed.accept(rules);
    }

    private void draw(Dialog dialog) {
        for (Preset preset : Preset.values()) {
            dialog.view()
                    .find("[value=" + Slugs.of(preset) + "]")
                    .check(preset.rules().equals(rules));
        }
        set(dialog, "columns", rules.width());
        set(dialog, "rows", rules.height());
        set(dialog, "line", rules.line());
        dialog.part("pop").check(rules.popOut());
    }

    private static void set(Dialog dialog, String slider, int value) {
        dialog.part(slider).value(Integer.toString(value));
        dialog.part(slider + "-figure").text(Message.number(value));
    }

    /** Red's line along the bottom, which shows how long one is; or a disc to pop. */
    private static Scene sample(Rules rules) {
        if (rules.popOut()) {
            return Scene.of(Replay.of(rules + ".4435543")).with(List.of(new Mark(new Hole(3, 0), Mark.Kind.POP)));
        }
        Replay game = Replay.start(rules);
        int first = (rules.width() - rules.line()) / 2;
        while (!game.isOver()) {
            game = game.play(Move.drop(first + game.length() / 2));
        }
        return Scene.of(game);
    }
}
