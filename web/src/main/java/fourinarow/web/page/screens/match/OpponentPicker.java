package fourinarow.web.page.screens.match;

import fourinarow.engine.opponent.Level;
import fourinarow.engine.opponent.Rung;
import fourinarow.engine.rules.Rules;
import fourinarow.play.Slugs;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.ladder.Career;
import fourinarow.play.ladder.LadderWords;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.widgets.Face;
import fourinarow.web.page.widgets.Stars;
import java.util.List;

/** The twelve opponents on one scale, with the four levels as marks on it. */
final class OpponentPicker {
    private static final List<Rung> RUNGS = List.of(Rung.values());

    private final View root;
    private final Runnable changed;
    private Rung rung;

    OpponentPicker(View root, Rung first, Runnable changed) {
        this.root = root;
        this.changed = changed;
        rung = first;
        View scale = root.part("scale");
        scale.on("input", event -> choose(Integer.parseInt(scale.value())));
        root.part("levels")
                .on(
                        "change",
                        event -> choose(
                                Rung.of(root.chosen("level", Level.values())).number()));
        root.part("weaker").onPress(() -> choose(rung.number() - 1));
        root.part("stronger").onPress(() -> choose(rung.number() + 1));
    }

    Rung rung() {
        return rung;
    }

    /** Stars are earned in the classic game only. */
    void draw(Career career, Rules rules) {
        Face.show(root.part("face"), rung);
        root.part("opponent").text(PlayerWords.title(rung));
        Stars.show(root.part("stars").show(rules.isClassic()), career.stars(rung));
        root.part("style").text(LadderWords.style(rung, rules));
        root.part("scale").set("aria-valuetext", LadderWords.place(rung)).value(Integer.toString(rung.number()));
        root.part("weaker").enable(rung.number() > 1);
        root.part("stronger").enable(rung.number() < RUNGS.size());
        for (Level level : Level.values()) {
            root.find("[value=" + Slugs.of(level) + "]").check(Rung.of(level) == rung);
        }
    }

    private void choose(int number) {
        rung = RUNGS.get(number - 1);
        changed.run();
    }
}
