package fourinarow.web.page.screens.analysis;

import static fourinarow.play.messages.Message.say;

import fourinarow.engine.rules.Replay;
import fourinarow.play.analysis.Walk;
import fourinarow.play.study.Outline;
import fourinarow.play.study.StudyText;
import fourinarow.play.study.StudyWords;
import fourinarow.web.page.dom.Scrolling;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Stepper;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.teavm.jso.browser.Window;

/** A study's moves, notes and side lines, and the buttons and keys that walk them. */
final class MoveTree {
    private final View list;
    private final Stepper stepper;
    private final Consumer<UnaryOperator<Walk>> move;
    private final List<View> views = new ArrayList<>();
    private List<Outline.Row> rows = List.of();
    private Optional<Replay> current = Optional.empty();

    MoveTree(Screen screen, Consumer<UnaryOperator<Walk>> move) {
        this.move = move;
        list = screen.part("tree");
        stepper =
                new Stepper(screen, screen.part("timeline"), discs -> move.accept(walk -> walk.to(walk.at() + discs)));
        Scrolling.onResize(list, this::centre);
        screen.onKey(event -> {
            int by = event.getKey().equals("ArrowDown") ? 1 : event.getKey().equals("ArrowUp") ? -1 : 0;
            if (by != 0 && !event.isDefaultPrevented() && rows.size() > 1) {
                event.preventDefault();
                move.accept(walk -> walk.aside(by));
            }
        });
    }

    /** The row of the buttons that step. */
    View buttons() {
        return stepper.root();
    }

    void show(Walk walk) {
        stepper.allow(walk.isPastStart(), walk.at() < walk.line().length());
        List<Outline.Row> wanted = Outline.of(walk.study(), walk.shown());
        if (wanted.equals(rows) && current.equals(Optional.of(walk.shown()))) {
            return;
        }
        boolean focused = !list.all(":focus").isEmpty();
        patch(wanted);
        current = Optional.of(walk.shown());
        list.all("[tabindex='0']").forEach(old -> old.set("tabindex", "-1").set("aria-current", false));
        list.all("[data-game='" + walk.shown().movesText() + "']").forEach(here -> here.set("aria-current", true));
        tabStop().ifPresent(stop -> stop.set("tabindex", "0"));
        tabStop().filter(stop -> focused).ifPresent(View::focus);
        // Measuring waits for the frame, which lays out anyway.
        Window.requestAnimationFrame(time -> centre());
    }

    /** Replaces only the rows between those that are as they were. */
    private void patch(List<Outline.Row> wanted) {
        int most = Math.min(rows.size(), wanted.size());
        int head = 0;
        while (head < most && rows.get(head).equals(wanted.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < most && rows.get(rows.size() - 1 - tail).equals(wanted.get(wanted.size() - 1 - tail))) {
            tail++;
        }
        while (views.size() > head + tail) {
            views.remove(head).remove();
        }
        for (int i = head; i < wanted.size() - tail; i++) {
            View row = row(wanted.get(i));
            views.add(i, tail == 0 ? list.add(row) : views.get(i).addBefore(row));
        }
        rows = wanted;
    }

    private View row(Outline.Row row) {
        View view = View.create("tree-row").style("--depth", row.depth());
        view.flag("data-aside", row.depth() > 0).flag("data-opens", row.opens());
        for (Outline.Item item : row.items()) {
            Replay game = item.game();
            View button = view.part("moves").add(View.create("tree-move"));
            button.set("data-game", game.movesText())
                    .set("data-mark", item.sign().text())
                    .set("data-number", item.numbered() ? StudyText.number(game.length()) : "")
                    .set(
                            "aria-label",
                            say("studies.tree-move")
                                    .with("move", StudyWords.move(game))
                                    .with("sign", item.sign().text())
                                    .with("aside", row.depth() > 0))
                    .text(StudyText.move(game) + item.sign().text())
                    .onPress(() -> move.accept(walk -> walk.to(game)));
        }
        if (row.folded() > 0) {
            view.part("moves")
                    .add(View.create("tree-more"))
                    .text(say("studies.more").with("moves", row.folded()));
        }
        view.part("note").text(row.note());
        return view;
    }

    private Optional<View> tabStop() {
        List<View> here = list.all("[aria-current=true]");
        return (here.isEmpty() ? list.all("div:nth-child(-n + 2) button") : here)
                .stream().findFirst();
    }

    private void centre() {
        list.element().setScrollTop(0);
        list.all("[aria-current=true]").forEach(here -> Scrolling.centre(list, here));
    }
}
