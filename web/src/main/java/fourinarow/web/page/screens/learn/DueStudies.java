package fourinarow.web.page.screens.learn;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.game.Side;
import fourinarow.play.Slugs;
import fourinarow.play.board.BoardWords;
import fourinarow.play.course.StudyLines;
import fourinarow.play.course.Trainer;
import fourinarow.play.course.YellowStudy;
import fourinarow.play.save.Recall;
import fourinarow.play.study.Misreading;
import fourinarow.play.study.SavedStudy;
import fourinarow.play.study.StudyWords;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.widgets.NamedStudy;
import fourinarow.web.page.widgets.Tile;
import java.util.LinkedHashSet;
import java.util.Set;

/** A tile for each side of a study that has moves to be repeated today. */
final class DueStudies {
    private DueStudies() {}

    static void show(View host, Page page) {
        host.clear();
        if (StudyLines.anyIsDue(page.recall())) {
            Set<String> ids = new LinkedHashSet<>(page.studies().all().stream()
                    .filter(SavedStudy::named)
                    .map(SavedStudy::id)
                    .toList());
            ids.add(YellowStudy.ID);
            for (String id : ids) {
                try {
                    NamedStudy.at(NamedStudy.saved(id), page).ifPresent(named -> add(host, named, page.recall()));
                } catch (Misreading unreadable) {
                    // Opening it says what is wrong.
                }
            }
        }
    }

    private static void add(View host, NamedStudy named, Recall recall) {
        for (Side side : Side.values()) {
            StudyLines lines = new StudyLines(named.study(), named.study().root(), side);
            int due = lines.due(recall);
            if (due > 0) {
                Address address =
                        named.namedIn(Route.TRAINER.address(Links.LINES)).with("as", Slugs.of(side));
                Tile.show(
                        Tile.add(host, address, StudyWords.text(named.study().name())),
                        say("training.due").with("side", BoardWords.side(side)).with("due", due),
                        new Trainer(lines, recall).known(lines.moves()),
                        lines.moves().size());
            }
        }
    }
}
