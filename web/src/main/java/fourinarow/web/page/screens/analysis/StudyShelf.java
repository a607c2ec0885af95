package fourinarow.web.page.screens.analysis;

import fourinarow.play.save.Store;
import fourinarow.play.study.SavedStudy;
import fourinarow.play.study.StudyWords;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.NamedStudy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The named studies, beside the board on a wide screen. */
final class StudyShelf {
    private static final int MOST = 30;

    private final Screen screen;
    private int revision = -1;

    StudyShelf(Screen screen) {
        this.screen = screen;
    }

    void show(Optional<String> open) {
        Store store = screen.page().store();
        if (revision == store.revision(SavedStudy.FORMAT)) {
            return;
        }
        revision = store.revision(SavedStudy.FORMAT);
        List<SavedStudy> named = new ArrayList<>(screen.page().studies().all());
        named.removeIf(saved -> !saved.named());
        named = named.subList(0, Math.min(MOST, named.size()));
        // By name, so that an entry does not move while its study is being changed.
        named.sort((a, b) -> a.title().compareTo(b.title()));
        screen.root().flag("data-shelf", !named.isEmpty());
        View list = screen.part("shelf").clear();
        for (SavedStudy saved : named) {
            list.add(View.create("shelf-link"))
                    .set("href", NamedStudy.saved(saved.id()).link())
                    .set("aria-current", open.equals(Optional.of(saved.id())))
                    .text(StudyWords.title(saved));
        }
    }
}
