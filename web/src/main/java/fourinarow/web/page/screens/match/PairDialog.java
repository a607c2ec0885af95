package fourinarow.web.page.screens.match;

import fourinarow.engine.game.Side;
import fourinarow.play.board.BoardWords;
import fourinarow.play.game.Pair;
import fourinarow.play.game.Person;
import fourinarow.play.match.Mood;
import fourinarow.play.save.Store;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Face;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Names, faces and the danger ring for two at one screen. Each change is saved at once. */
final class PairDialog {
    private PairDialog() {}

    static void open(Screen screen) {
        Dialog dialog = screen.dialog("pair");
        for (Side side : Side.values()) {
            fill(
                    dialog.part("people").add(View.create("person")),
                    side,
                    screen.page().store());
        }
    }

    private static void fill(View row, Side side, Store store) {
        Person first = Pair.in(store).of(side);
        row.set("aria-label", BoardWords.side(side)).part("token").set("data-side", side);
        View name = row.part("name").set("value", first.name()).set("placeholder", BoardWords.side(side));
        View warned = row.part("warned");
        warned.check(first.warned());
        Consumer<UnaryOperator<Person>> change = edit -> {
            Person person = edit.apply(Pair.in(store).of(side));
            Pair.in(store).with(side, person).save(store);
            Face.show(row.part("face"), person.face(), Mood.CALM);
        };
        Face.show(row.part("face"), first.face(), Mood.CALM);
        row.part("next-face").onPress(() -> change.accept(Person::withNextFace));
        row.on(
                "input",
                event -> change.accept(person -> new Person(name.value().trim(), person.face(), warned.isChecked())));
    }
}
