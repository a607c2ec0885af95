package fourinarow.web.page.screens.debrief;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.board.BoardWords;
import fourinarow.play.board.Scene;
import fourinarow.play.course.Lesson;
import fourinarow.play.messages.Message;
import fourinarow.play.progress.Debrief;
import fourinarow.play.puzzle.Puzzle;
import fourinarow.play.puzzle.Solutions;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Address;
import fourinarow.web.page.navigation.Page;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Asker;
import fourinarow.web.page.widgets.NamedSeries;
import fourinarow.web.page.widgets.board.BoardView;

/** For the projector: a group's commonest kind of error, three of its positions, and the lesson that fits. */
final class DebriefScreen extends Screen {
    private final Address address;
    private final Debrief debrief;
    private final Solutions solutions;
    private boolean told;

    DebriefScreen(Page page, String id, String title, Debrief debrief, Solutions solutions) {
        super(page, "debrief");
        this.debrief = debrief;
        this.solutions = solutions;
        address = Route.DEBRIEF.address(id);
        part("title").text(title);
        part("standings").set("href", Route.TOURNAMENT.address(id).link());
    }

    @Override
    protected void proceed() {
        Asker.ask(this, debrief.answers(), debrief.wanted());
        // After a reload at one of the positions.
        if (debrief.isDone()
                && debrief.commonest().isPresent()
                && page.address().parameter(NamedSeries.ID).isPresent()) {
            page.router().reopen();
        }
    }

    @Override
    protected void draw() {
        Message progress =
                say("debrief.working").with("judged", debrief.judged()).with("games", debrief.size());
        part("working").show(!debrief.isDone());
        part("progress").text(progress);
        part("bar").set("max", Integer.toString(debrief.size())).set("value", Integer.toString(debrief.judged()));
        part("nothing").show(debrief.isDone() && debrief.commonest().isEmpty());
        if (debrief.isDone() && !told) {
            told = true;
            debrief.commonest().ifPresent(any -> tell());
        }
    }

    private void tell() {
        Message headline = debrief.headline();
        Message count = say("debrief.count")
                .with("times", debrief.times())
                .with("games", debrief.size())
                .with("sampled", debrief.isSampled());
        root().all("[data-found]").forEach(section -> section.show(true));
        part("kind").text(headline);
        part("count").text(count);
        part("advice").text(debrief.advice());
        Lesson lesson = debrief.lesson().orElseThrow();
        part("lesson")
                .set("href", Route.LEARN.address(lesson.slug()).link())
                .text(say("course.link").with("title", lesson.title()));
        for (Puzzle puzzle : debrief.positions().puzzles()) {
            View card = part("positions").add(View.create("debrief-position"));
            card.find("a").set("href", address.with(NamedSeries.ID, puzzle.id()).link());
            card.part("done").show(solutions.isSolved(puzzle));
            card.part("token").set("data-side", puzzle.side());
            card.part("task").text(say("debrief.to-play").with("side", BoardWords.side(puzzle.side())));
            new BoardView(card.part("diagram")).show(Scene.of(puzzle.game()));
        }
        announce(headline.asSentence().then(count));
    }
}
