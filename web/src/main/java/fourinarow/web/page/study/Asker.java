package fourinarow.web.page.study;

import fourinarow.engine.worker.Question;
import fourinarow.play.answers.Answers;
import fourinarow.web.page.frame.Page;
import java.util.List;
import java.util.Optional;

/** Puts a screen's open questions to the engine, one at a time, and has the screen drawn again after each answer. */
public final class Asker {
    private final Page page;
    private final Answers answers;
    private final Runnable draw;

    public Asker(Page page, Answers answers, Runnable draw) {
        this.page = page;
        this.answers = answers;
        this.draw = draw;
    }

    /** Returns whether any question is still open. */
    public boolean ask(List<? extends Question<? extends Optional<?>>> wanted) {
        Optional<Question<? extends Optional<?>>> next = answers.next(wanted);
        if (next.isPresent()) {
            put(next.get());
        } else {
            page.askNothing();
        }
        return next.isPresent();
    }

    private <A extends Optional<?>> void put(Question<A> question) {
        page.ask(question, answer -> {
            answers.record(question, answer);
            draw.run();
        });
    }
}
