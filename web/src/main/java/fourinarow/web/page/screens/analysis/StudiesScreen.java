package fourinarow.web.page.screens.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Board;
import fourinarow.engine.rules.Rules;
import fourinarow.engine.rules.SetUp;
import fourinarow.play.board.BoardWords;
import fourinarow.play.course.YellowStudy;
import fourinarow.play.game.Start;
import fourinarow.play.messages.Message;
import fourinarow.play.study.SavedStudy;
import fourinarow.play.study.Studies;
import fourinarow.play.study.Study;
import fourinarow.play.study.StudyWords;
import fourinarow.web.page.dom.Notices;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.dom.Words;
import fourinarow.web.page.navigation.Links;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.NamedStudy;
import fourinarow.web.page.widgets.RulesPicker;
import java.util.Optional;

/** Every saved study, and the ways to begin one. */
public final class StudiesScreen extends Screen {
    private static final int PAGE = 30;

    private final Studies studies = page.studies();
    private final RulesPicker rules = new RulesPicker(this, Rules.CLASSIC, chosen -> update());
    private int shown = PAGE;

    public StudiesScreen(Page page) {
        super(page, "studies");
        part("new").onPress(this::create);
        part("field").on("keydown", event -> {
            if (event.getKey().equals("Enter")) {
                create();
            }
        });
        part("paste").onPress(() -> PasteDialog.open(this, Optional.empty(), any -> {}));
        part("more").onPress(() -> {
            shown += PAGE;
            update();
        });
    }

    @Override
    protected void draw() {
        part("place")
                .set("href", Links.placing(SetUp.of(Board.empty(rules.rules()))).link());
        View named = part("named").clear();
        View unnamed = part("unnamed").clear();
        int boards = 0;
        for (SavedStudy saved : studies.all()) {
            if (saved.named()) {
                named.add(row(saved));
            } else if (++boards <= shown) {
                unnamed.add(row(saved));
            }
        }
        part("included").show(studies.find(YellowStudy.ID).isEmpty());
        part("boards").show(boards > 0);
        part("more").show(boards > shown);
    }

    private View row(SavedStudy saved) {
        View row = View.create("study-row");
        Message title = StudyWords.title(saved);
        row.find("a").set("href", NamedStudy.saved(saved.id()).link());
        row.part("title").text(title);
        row.part("about")
                .text(say("studies.about")
                        .with("moves", BoardWords.moves(saved.moves()))
                        .with("date", Words.date(saved.at())));
        row.part("delete")
                .set("aria-label", say("studies.delete").with("title", title))
                .onPress(() -> delete(saved));
        return row;
    }

    private void delete(SavedStudy saved) {
        SavedStudy latest = studies.find(saved.id()).orElse(saved);
        studies.delete(saved.id());
        Notices.offer(say("studies.deleted").with("title", StudyWords.title(saved)), say("studies.undelete"), () -> {
            // Another tab that had it open may have saved it again since.
            studies.put(studies.find(saved.id()).isPresent() ? latest.asCopy() : latest);
            page.router().screen().refresh();
        });
        focus(root());
    }

    private void create() {
        Start start = Start.of(rules.rules());
        Study study = Study.of(start.given(), start).named(part("field").value());
        go(NamedStudy.saved(studies.add(study.name().isEmpty() ? study.named(Words.of(say("studies.new"))) : study)));
    }
}
