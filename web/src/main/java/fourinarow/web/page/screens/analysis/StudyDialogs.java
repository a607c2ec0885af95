package fourinarow.web.page.screens.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Replay;
import fourinarow.engine.rules.SetUp;
import fourinarow.play.analysis.Walk;
import fourinarow.play.messages.Message;
import fourinarow.play.study.Study;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.platform.TextFiles;
import fourinarow.web.page.widgets.Copying;
import fourinarow.web.page.widgets.NamedStudy;
import fourinarow.web.page.widgets.ShareDialog;
import java.util.function.Consumer;

/** Naming a study, and sharing it. */
final class StudyDialogs {
    private StudyDialogs() {}

    /** The name is saved as it is typed. */
    static void name(Screen screen, Walk walk, Consumer<String> named, Runnable train) {
        Dialog dialog = screen.dialog("study");
        View field = dialog.part("field");
        field.value(walk.study().name());
        field.on("input", event -> named.accept(field.value()));
        field.on("keydown", event -> {
            if (event.getKey().equals("Enter")) {
                event.preventDefault();
                dialog.close();
            }
        });
        dialog.part("train").onPress(() -> {
            dialog.close();
            train.run();
        });
        dialog.part("place")
                .set("href", Links.placing(SetUp.of(walk.shown().board())).link());
    }

    /** One plain line is shared as the position that it is. */
    static void share(Screen screen, Walk walk) {
        Study study = walk.study();
        if (!study.hasWork()) {
            sharePosition(screen, walk);
            return;
        }
        Dialog dialog = screen.dialog("share-study");
        NamedStudy named = NamedStudy.inLink(study);
        String link = Browser.address(named.namedIn(Route.STUDY.address()).link());
        boolean fits = link.length() <= NamedStudy.LONGEST_LINK;
        dialog.part("text").text(named.text());
        dialog.part("link").show(fits);
        dialog.part("message").text(fits ? Message.NONE : tooLong());
        Copying.offer(dialog, "link", () -> link);
        Copying.offer(dialog, "copy", named::text);
        dialog.part("file")
                .flag("data-primary", !fits)
                .onPress(() -> TextFiles.download(
                        (study.name().isEmpty() ? "study" : study.name()) + ".pgn",
                        "application/x-chess-pgn",
                        named.text() + "\n"));
        dialog.part("position").onPress(() -> {
            dialog.close();
            sharePosition(screen, walk);
        });
    }

    static Message tooLong() {
        return say("studies.link-too-long").with("characters", NamedStudy.LONGEST_LINK);
    }

    private static void sharePosition(Screen screen, Walk walk) {
        Replay game = walk.shown();
        ShareDialog.open(
                screen,
                game,
                walk.here().remark().marks(),
                walk.start().isEmpty(),
                Links.analysis(Walk.toEndOf(game, walk.start())));
    }
}
