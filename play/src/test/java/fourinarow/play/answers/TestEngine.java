package fourinarow.play.answers;

import fourinarow.engine.worker.Answerer;
import fourinarow.engine.worker.Question;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The real engine with its book, asked in text as the worker is. */
public final class TestEngine {
    public static final Answerer ANSWERER = new Answerer(16);

    static {
        try (InputStream book = Answerer.class.getResourceAsStream("/fourinarow/engine/solver/book.bin")) {
            ANSWERER.loadBook(book.readAllBytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private TestEngine() {}

    public static <A> A answer(Question<A> question) {
        return answer(ANSWERER, question);
    }

    public static <A> A answer(Answerer engine, Question<A> question) {
        return question.read(engine.answer(question.text())).orElseThrow();
    }

    /** Answers until nothing more is wanted. */
    public static void settle(Answers answers, Supplier<List<? extends Question<? extends Optional<?>>>> wanted) {
        settle(ANSWERER, answers, wanted);
    }

    public static void settle(
            Answerer engine, Answers answers, Supplier<List<? extends Question<? extends Optional<?>>>> wanted) {
        for (var next = answers.next(wanted.get()); next.isPresent(); next = answers.next(wanted.get())) {
            record(engine, answers, next.get());
        }
    }

    private static <A extends Optional<?>> void record(Answerer engine, Answers answers, Question<A> question) {
        answers.record(question, answer(engine, question));
    }
}
