package fourinarow.web.page.widgets;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.Slugs;
import fourinarow.play.game.Look;
import fourinarow.play.ladder.Career;
import fourinarow.play.ladder.LadderWords;
import fourinarow.play.settings.Settings;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.Theme;

/** Every look, in a screen's {@code looks} part. One that is not earned yet says what it takes. */
public final class LookPicker {
    private final Page page;
    private final View root;

    public LookPicker(Screen screen) {
        page = screen.page();
        root = screen.part("looks").add(View.create("looks"));
        for (Look look : Look.values()) {
            View tile = root.part("tiles").add(View.create("look"));
            tile.find("input").set("value", look);
            tile.part("swatch").set("data-look", look);
            tile.part("name").text(LadderWords.look(look));
            tile.part("price").text(say("ladder.total").with("stars", look.stars()));
        }
        root.on("change", event -> {
            Theme.wear(root.chosen("look", Look.values()), page.store());
            screen.update();
        });
    }

    public void draw() {
        Career career = page.career();
        Look worn = Settings.in(page.store()).look();
        root.choose("look", worn);
        root.part("total").text(say("ladder.total").with("stars", career.stars()));
        root.part("to-earn")
                .text(Look.after(career.stars())
                        .map(look -> LadderWords.toEarn(look, career).then(say("look.how")))
                        .orElse(say("look.all")));
        for (Look look : Look.values()) {
            // Deleting games may cost stars, but not the look that is in use.
            root.find("[value=" + Slugs.of(look) + "]").flag("disabled", look.stars() > career.stars() && look != worn);
        }
    }
}
