package fourinarow.web.page.screens.ladder;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.opponent.Rung;
import fourinarow.play.Slugs;
import fourinarow.play.game.PlayerWords;
import fourinarow.play.ladder.Career;
import fourinarow.play.ladder.LadderWords;
import fourinarow.play.messages.Message;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.screens.match.Home;
import fourinarow.web.page.widgets.Face;
import fourinarow.web.page.widgets.Stars;
import java.util.HashMap;
import java.util.Map;

/** Every opponent, with the stars earned against it. Nothing is locked. */
public final class LadderScreen extends Screen {
    private static final int ACROSS = 3;

    private final Career career = page.career();
    private final Map<Rung, View> rungs = new HashMap<>();

    public LadderScreen(Page page, Home home) {
        super(page, "ladder");
        for (Rung rung : Rung.values()) {
            rungs.put(rung, add(rung));
        }
        root().choose("rung", Slugs.find(page.address().value(), Rung.values()).orElse(career.climb()));
        part("rungs").on("change", event -> {
            page.router().note(Route.LADDER.address(Slugs.of(chosen())));
            update();
        });
        part("play").onPress(() -> home.challenge(this, chosen()));
    }

    @Override
    protected Message tag() {
        return say("ladder.total").with("stars", career.stars());
    }

    @Override
    protected void draw() {
        rungs.forEach((rung, view) ->
                Stars.show(view.flag("data-beaten", career.stars(rung) > 0).part("stars"), career.stars(rung)));
        Rung rung = chosen();
        Face.show(part("chosen-face"), rung);
        part("chosen").text(rung == career.climb() ? LadderWords.next(rung) : PlayerWords.title(rung));
        part("style").text(LadderWords.style(rung).then(LadderWords.outlook(career, rung)));
        part("play")
                .text(say("ladder.play")
                        .with("name", PlayerWords.name(rung))
                        .with("first", page.setup().goFirst()));
    }

    /** The path starts at the bottom left, and turns at the end of each row. */
    private View add(Rung rung) {
        int row = rung.ordinal() / ACROSS;
        int along = rung.ordinal() % ACROSS;
        View view = part("rungs").add(View.create("rung"));
        view.style("--row", row).style("--column", row % 2 == 0 ? along : ACROSS - 1 - along);
        view.set("data-way", along < ACROSS - 1 ? "on" : "up").flag("data-leftwards", row % 2 == 1);
        view.find("input").set("value", rung);
        view.part("name").text(PlayerWords.title(rung));
        Face.show(view.part("face"), rung);
        return view;
    }

    private Rung chosen() {
        return root().chosen("rung", Rung.values());
    }
}
