package fourinarow.web.page.screens.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.analysis.Walk;
import fourinarow.play.board.BoardWords;
import fourinarow.play.course.StudyLines;
import fourinarow.play.course.YellowStudy;
import fourinarow.play.messages.Message;
import fourinarow.play.study.Branch;
import fourinarow.web.page.dom.Browser;
import fourinarow.web.page.dom.Dialog;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Router;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Copying;
import fourinarow.web.page.widgets.NamedStudy;
import java.util.Optional;

/** Asks whose moves of a study are to be trained, or set as an exercise. */
final class TrainDialog {
    private final Dialog dialog;

    private final Walk walk;

    private TrainDialog(Screen screen, NamedStudy named, Walk walk) {

        this.walk = walk;
        dialog = screen.dialog("train");
        Router router = screen.page().router();
        boolean yellows = named.id().equals(Optional.of(YellowStudy.ID));
        dialog.view()
                .choose(
                        "side",
                        yellows
                                ? Side.YELLOW
                                : walk.study().root().game().board().toMove());
        dialog.part("from").show(walk.isPastStart() && !walk.here().next().isEmpty());
        dialog.view().on("change", event -> draw());
        dialog.part("train").onPress(() -> router.go(address(named, false)));
        dialog.part("solve").onPress(() -> router.go(address(named, true)));
        Copying.offer(dialog, "link", this::exerciseLink);
    }

    static void open(Screen screen, NamedStudy named, Walk walk) {
        new TrainDialog(screen, named, walk).draw();
    }

    private void draw() {
        int moves = new StudyLines(walk.study(), from(), side()).moves().size();
        boolean fits = exerciseLink().length() <= NamedStudy.LONGEST_LINK;
        dialog.part("count").text(say("training.count").with("moves", moves).with("side", BoardWords.side(side())));
        dialog.part("train").enable(moves > 0);
        dialog.part("solve").enable(moves > 0);
        dialog.part("link").enable(moves > 0 && fits);
        dialog.part("text").show(false);
        dialog.part("message").text(fits ? Message.NONE : StudyDialogs.tooLong());
    }

    private String exerciseLink() {
        return Browser.address(address(NamedStudy.inLink(walk.study()), true).link());
    }

    private Address address(NamedStudy study, boolean exercise) {
        return study.namedIn(Route.TRAINER.address(exercise ? Links.EXERCISE : Links.LINES), from().game())
                .with("as", Slugs.of(side()));
    }

    private Branch from() {
        return dialog.part("from-here").isChecked() ? walk.here() : walk.study().root();
    }

    private Side side() {
        return dialog.view().chosen("side", Side.values());
    }
}
