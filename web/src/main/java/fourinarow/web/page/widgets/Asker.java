package fourinarow.web.page.widgets;

import fourinarow.engine.worker.Question;
import fourinarow.play.answers.Answers;
import fourinarow.web.page.navigation.Screen;
import java.util.List;
import java.util.Optional;

/** Puts a screen's open questions to the engine, one at a time, and updates the screen after each answer. */
public final class Asker {
    private Asker() {}

    /** Returns whether any question is still open. */
    public static boolean ask(Screen screen, Answers answers, List<? extends Question<? extends Optional<?>>> wanted) {
        Optional<Question<? extends Optional<?>>> next = answers.next(wanted);
        if (next.isPresent()) {
            put(screen, answers, next.get());
        } else {
            screen.page().engine().askNothing();
        }
        return next.isPresent();
    }

    private static <A extends Optional<?>> void put(Screen screen, Answers answers, Question<A> question) {
        screen.ask(question, answer -> {
            answers.record(question, answer);
            screen.update();
        });
    }
}
