package fourinarow.web.page.screens.review;

import static fourinarow.play.messages.Message.say;

import fourinarow.play.board.Step;
import fourinarow.play.course.Lesson;
import fourinarow.play.messages.Message;
import fourinarow.play.review.Focus;
import fourinarow.play.review.Review;
import fourinarow.play.review.ReviewWords;
import fourinarow.web.page.dom.View;
import fourinarow.web.page.navigation.Route;
import fourinarow.web.page.navigation.Screen;
import fourinarow.web.page.widgets.Bundled;
import fourinarow.web.page.widgets.Pager;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The card on which the coach talks through a review, with its buttons. */
final class CoachCard {
    private static final int BUTTONS = 2;

    private final Screen screen;
    private final Pager pager;
    private List<Review.Action> actions = List.of();

    CoachCard(Screen screen, Pager pager, Consumer<Review.Action> act) {
        this.screen = screen;
        this.pager = pager;
        for (int i = 0; i < BUTTONS; i++) {
            int slot = i;
            screen.part("action-" + slot).onPress(() -> act.accept(actions.get(slot)));
        }
    }

    /** After the pager has been given the card's steps. */
    void show(Review review, ReviewWords.Card card, boolean working) {
        Step step = pager.step();
        screen.part("chip").text(card.label()).show(!card.label().isNone());
        screen.part("place").text(card.place());
        screen.part("headline").text(step.headline().or(card.headline()));
        screen.part("text").text(step.text());
        drawBars(step.bars());
        drawLesson(
                review.focus() instanceof Focus.Look look && !review.isOverview() && !pager.hasNext()
                        ? Bundled.course().about(look.move())
                        : Optional.empty());

        actions = review.actions(!pager.hasNext());
        for (int slot = 0; slot < BUTTONS; slot++) {
            boolean used = slot < actions.size();
            screen.part("action-" + slot)
                    .show(used)
                    .text(used ? say("review.action").with("action", actions.get(slot)) : Message.NONE);
        }
        screen.part("done").show(actions.isEmpty() && !pager.hasNext() && !working && !review.listsMoves());
    }

    private void drawBars(List<Step.Bar> bars) {
        View host = screen.part("bars").clear().show(!bars.isEmpty());
        for (Step.Bar bar : bars) {
            View row = host.add(View.create("bar")).style("--share", bar.percent());
            row.part("column").text(say("analysis.column").with("column", bar.move()));
            row.part("figure").text(bar.figure());
        }
    }

    private void drawLesson(Optional<Lesson> lesson) {
        View link = screen.part("lesson").show(lesson.isPresent());
        lesson.ifPresent(
                found -> link.set("href", Route.LEARN.address(found.slug()).link())
                        .text(say("course.link").with("title", found.title())));
    }
}
